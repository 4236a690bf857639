// The cache filling, one step of the search at a time.
import type { VNode } from "preact";
import type { Rolls } from "../engine";
import { Board } from "../parts/board";
import { Button, Dice, Inline, Table } from "../parts/controls";
import { Steps } from "../parts/stepper";
import type { Visit, VisitKind } from "../types";
import { t } from "../words";
import { stepOf } from "./chapters";
import { keyText, placementText } from "./prose";
import { Track } from "./track";

/** The most keys that the table shows, so that the whole figure fits a phone's screen. */
const MOST_ROWS = 5;

export const countOf = (visits: Visit[], kind: VisitKind): number =>
  visits.filter((visit) => visit.kind === kind).length;

/** As in `max(8 + 14, 2 + 14)`: each move's points, and the best remaining score after it. */
export const working = ({ options }: Visit): string =>
  `max(${options.map(([points, rest]) => `${points} + ${rest}`).join(", ")})`;

/** The latest keys of the cache after these visits, the key of the last visit, and the hits on all of them. */
function CacheTable({ past, sorts }: { past: Visit[]; sorts: boolean }): VNode {
  const rows = new Map<string, { best: number | null; hits: number }>();
  let currentKey = "";
  for (const visit of past) {
    currentKey = keyText(visit.moves, sorts);
    const row = rows.get(currentKey) ?? { best: null, hits: 0 };
    if (visit.kind === "store") row.best = visit.best;
    if (visit.kind === "hit") row.hits += 1;
    rows.set(currentKey, row);
  }
  const latest = [...rows.keys()].filter((key) => key !== currentKey).slice(1 - MOST_ROWS);
  const shown = [...rows].filter(([key]) => key === currentKey || latest.includes(key));
  const hits = countOf(past, "hit");
  const hiddenHits = hits - shown.reduce((sum, [, row]) => sum + row.hits, 0);
  return (
    <>
      <p class="totals">{t("learn-totals", { keys: countOf(past, "store"), hits })}</p>
      <Table class="cache" head={[t("learn-column-key"), t("learn-column-value"), t("learn-column-hits")]}>
        {shown.map(([key, row]) => (
          <tr class={key === currentKey ? "current" : ""}>
            <td class="mono">{key}</td>
            <td>{row.best === null ? <span class="muted">{t("learn-waiting")}</span> : <b>{row.best}</b>}</td>
            <td>{row.hits || ""}</td>
          </tr>
        ))}
        {rows.size > shown.length && (
          <tr>
            <td class="muted" colSpan={2}>
              {t("learn-more-keys", { count: rows.size - shown.length })}
            </td>
            <td>{hiddenHits || ""}</td>
          </tr>
        )}
      </Table>
    </>
  );
}

/** What happens at the visit `now`, in words. */
function explanation(now: Visit, visits: Visit[], rolls: Rolls, sorts: boolean): string {
  const key = keyText(now.moves, sorts);
  if (now.kind === "miss") return t("learn-miss", { key, roll: rolls[now.moves.length] ?? 0 });
  if (now.kind === "store") return t("learn-store", { key, best: now.best, working: working(now) });

  const placement = placementText(now.moves);
  const sameKey = visits.slice(0, visits.indexOf(now)).filter((visit) => keyText(visit.moves, sorts) === key);
  const earlier = sameKey.map((visit) => placementText(visit.moves));
  if (earlier.includes(placement)) return t("learn-hit", { key, best: now.best });
  return t("learn-sorted-hit", { now: placement, earlier: earlier[0] ?? "", best: now.best });
}

export function Filling({ rolls, visits, sorts }: { rolls: Rolls; visits: Visit[]; sorts: boolean }): VNode | null {
  const name = sorts ? "sorted" : "unsorted";
  const steps = stepOf(name, visits.length - 1);
  const now = visits[steps.step];
  if (!now) return null;
  const nextHit = visits.findIndex((visit, index) => index > steps.step && visit.kind === "hit");
  // No piece of the lesson's game begins a move on a shortcut, so the rolls add up to the furthest position.
  const furthest = rolls.reduce((sum, roll) => sum + roll, 0);
  return (
    <div class="split filling" id={`filling-${name}`}>
      <div class="stage">
        <Board moves={now.moves} isNumbered />
        <Track moves={now.moves} last={furthest} />
        <Steps {...steps} />
      </div>
      <div class="stack">
        <div class="row spread">
          <Dice rolls={rolls} turn={now.moves.length} />
          <Button name="next-hit" label={t("learn-next-hit")} action={nextHit > 0 && (() => steps.go(nextHit))} />
        </div>
        <p class={`notice step-${now.kind}`} role="status">
          <strong>{t("learn-step", { step: steps.step + 1, steps: visits.length })}</strong>{" "}
          <Inline text={explanation(now, visits, rolls, sorts)} />
        </p>
        <CacheTable past={visits.slice(0, steps.step + 1)} sorts={sorts} />
      </div>
    </div>
  );
}
