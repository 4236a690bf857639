// The cache filling, one step of the search at a time.
import type { VNode } from "preact";
import type { Rolls } from "../engine";
import { Board } from "../parts/board";
import { Button, Dice, Inline, Table } from "../parts/controls";
import { Steps } from "../parts/stepper";
import type { Visit } from "../types";
import { t } from "../words";
import { stepOf } from "./chapters";
import { keyText } from "./prose";

const MOST_ROWS = 7;

/** As in `max(8 + 14, 2 + 14)`: each move's points, and the best remaining score after it. */
export const working = ({ options }: Visit): string =>
  `max(${options.map(([points, rest]) => `${points} + ${rest}`).join(", ")})`;

export function Filling({ rolls, visits, sorts }: { rolls: Rolls; visits: Visit[]; sorts: boolean }): VNode | null {
  const name = sorts ? "sorted" : "unsorted";
  const steps = stepOf(name, visits.length - 1);
  const [now, past] = [visits[steps.step], visits.slice(0, steps.step + 1)];
  if (!now) return null;
  const keyOf = (visit: Visit): string => keyText(visit.moves, sorts);
  const [key, keys] = [keyOf(now), past.filter((visit) => visit.kind === "miss").map(keyOf)];
  const latest = keys.filter((row) => row !== key).slice(1 - MOST_ROWS);
  const rows = keys.filter((row) => row === key || latest.includes(row));
  const nextHit = visits.findIndex((visit, index) => index > steps.step && visit.kind === "hit");
  const args = {
    key,
    best: now.best,
    working: working(now),
    moves: now.options.length,
    roll: rolls[now.moves.length] ?? 0,
  };
  return (
    <div class="split filling" id={`filling-${name}`}>
      <div class="stage">
        <Board moves={now.moves} isNumbered />
        <Steps {...steps} />
        <Button name="next-hit" label={t("learn-next-hit")} action={nextHit > 0 && (() => steps.go(nextHit))} />
      </div>
      <div class="stack">
        <Dice rolls={rolls} turn={now.moves.length} />
        <p class={`notice step-${now.kind}`} role="status">
          <strong>{t("learn-step", { step: steps.step + 1, steps: visits.length })}</strong>{" "}
          <Inline text={t(`learn-${now.kind}`, args)} />
        </p>
        <Table class="cache" head={[t("learn-column-key"), t("learn-column-value"), t("learn-column-hits")]}>
          {rows.map((row) => {
            const about = past.filter((visit) => keyOf(visit) === row);
            const stored = about.find((visit) => visit.kind === "store");
            return (
              <tr class={row === key ? "current" : ""}>
                <td class="mono">{row}</td>
                <td>{stored ? <b>{stored.best}</b> : <span class="muted">{t("learn-waiting")}</span>}</td>
                <td>{about.filter((visit) => visit.kind === "hit").length || ""}</td>
              </tr>
            );
          })}
        </Table>
        {keys.length > rows.length && <p class="muted">{t("learn-more-keys", { count: keys.length - rows.length })}</p>}
      </div>
    </div>
  );
}
