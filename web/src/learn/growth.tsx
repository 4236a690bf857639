// The work of each search on the visitor's game: a table, and how it grows with the number of rolls.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { bestScore, counts } from "../engine";
import { Inline, Table } from "../parts/controls";
import { state } from "../state";
import { t } from "../words";
import { Prose } from "./prose";

const SEARCHES = ["plain", "cached", "sorted", "memo"] as const;
const POWERS = [0, 1, 2, 3, 4, 5, 6];
const x = (index: number): number => 76 + 30 * index;
const y = (count: number): number => 232 - 36 * Math.log10(count);

export function Growth(): VNode {
  const { rolls, lang } = state.value;
  const work = useMemo(() => counts(rolls), [rolls.join("")]);
  return (
    <>
      <Prose id="learn-own" args={{ rolls: rolls.join(" "), score: bestScore(rolls) }} />
      <div class="split even">
        <Table class="counts" head={[t("learn-column-search"), t("learn-column-tried")]}>
          {SEARCHES.map((search, index) => (
            <tr data-search={search}>
              <th scope="row">
                <svg class="swatch" viewBox="0 0 36 8" aria-hidden>
                  <path class={`line piece-${index + 1}`} d="M0 4h36" />
                </svg>
                <Inline text={t(`learn-search-${search}`)} />
              </th>
              <td class="number">{work[search].at(-1)?.toLocaleString(lang)}</td>
            </tr>
          ))}
        </Table>
        <svg class="growth" viewBox="0 0 360 276" role="img" aria-label={t("learn-growth")}>
          {POWERS.map((power) => (
            <g transform={`translate(0 ${y(10 ** power)})`}>
              <path class="grid" d={`M${x(0)} 0H${x(9)}`} />
              <text x={x(0) - 6} y={4} text-anchor="end">
                {(10 ** power).toLocaleString(lang)}
              </text>
            </g>
          ))}
          {rolls.map((_, index) => (
            <text x={x(index)} y={250} text-anchor="middle">
              {index + 1}
            </text>
          ))}
          <text x={x(4.5)} y={270} text-anchor="middle">
            {t("learn-growth-axis")}
          </text>
          {SEARCHES.map((search, index) => (
            <polyline
              class={`line piece-${index + 1}`}
              points={work[search].map((count, at) => `${x(at)},${y(count)}`).join(" ")}
            />
          ))}
        </svg>
      </div>
    </>
  );
}
