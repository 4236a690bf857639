// The work of each search on the visitor's game: a table, and how it grows with the number of rolls.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { bestScore, counts } from "../engine";
import { Inline, Table } from "../parts/controls";
import { state } from "../state";
import type { Counts, Work } from "../types";
import { t } from "../words";
import { List, Prose } from "./prose";

const SEARCHES = ["plain", "cached", "sorted", "memo"] as const;
/** The powers of ten that get a grid line. Ten rolls need fewer than a million expansions. */
const POWERS = [0, 1, 2, 3, 4, 5, 6];
const x = (index: number): number => 76 + 30 * index;
const y = (count: number): number => 232 - 36 * Math.log10(count);

/** The last entry of a search's list is the work for all ten rolls. */
const wholeGame = (list: Work[]): Work => list.at(-1) ?? { nodes: 0, expansions: 0, states: 0, cache_hits: 0 };

/** Each look-up in the cache either is a hit, or leads to a new state being stored. */
const lookups = ({ states, cache_hits }: Work): number => states + cache_hits;

function WorkTable({ work }: { work: Counts }): VNode {
  const { lang } = state.value;
  const head = [
    t("learn-column-search"),
    t("learn-column-expansions"),
    t("learn-column-states"),
    t("learn-column-hits"),
  ];
  return (
    <Table class="counts" head={head}>
      {SEARCHES.map((search, index) => {
        const { expansions, states, cache_hits } = wholeGame(work[search]);
        return (
          <tr data-search={search}>
            <th scope="row">
              <svg class="swatch" viewBox="0 0 36 8" aria-hidden>
                <path class={`line piece-${index + 1}`} d="M0 4h36" />
              </svg>
              <Inline text={t(`learn-search-${search}`)} />
            </th>
            {[expansions, states, cache_hits].map((count) => (
              <td class="number">{count.toLocaleString(lang)}</td>
            ))}
          </tr>
        );
      })}
    </Table>
  );
}

function Chart({ work }: { work: Counts }): VNode {
  const { rolls, lang } = state.value;
  return (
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
          points={work[search].map(({ expansions }, at) => `${x(at)},${y(expansions)}`).join(" ")}
        />
      ))}
    </svg>
  );
}

export function Growth(): VNode {
  const { rolls } = state.value;
  const work = useMemo(() => counts(rolls), [rolls.join("")]);
  const memo = wholeGame(work.memo);
  const sorted = wholeGame(work.sorted);
  const extra = memo.expansions - sorted.expansions;
  const savedLookups = lookups(sorted) - lookups(memo);
  const stats = {
    rolls: rolls.join(" "),
    nodes: wholeGame(work.plain).nodes,
    states: memo.states,
    hits: memo.cache_hits,
  };
  return (
    <>
      <Prose id="learn-own" args={{ rolls: rolls.join(" "), score: bestScore(rolls) }} />
      <List id="learn-own-counts" />
      <WorkTable work={work} />
      <Prose id="learn-own-time" args={{ lookups: savedLookups }} />
      {extra > 0 ? <Prose id="learn-own-more" args={{ extra }} /> : <Prose id="learn-own-same" />}
      <Prose id="learn-own-chart" />
      <Chart work={work} />
      <Prose id="learn-stats" />
      <List id="learn-stats-counts" args={stats} />
    </>
  );
}
