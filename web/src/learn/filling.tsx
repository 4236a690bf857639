// The cache filling, one step of the search at a time.
import type { VNode } from "preact";
import type { Rolls } from "../engine";
import { Board } from "../parts/board";
import { Dice, Inline, Table } from "../parts/controls";
import { Steps } from "../parts/stepper";
import { state, update } from "../state";
import type { Visit } from "../types";
import { t } from "../words";
import { keyText } from "./prose";

/** As in `max(8 + 14, 2 + 14)`: each move's points, and the best remaining score after it. */
export const working = ({ options }: Visit): string =>
  `max(${options.map(([points, rest]) => `${points} + ${rest}`).join(", ")})`;

export function Filling({ rolls, visits }: { rolls: Rolls; visits: Visit[] }): VNode | null {
  const step = state.value.lessonStep;
  const [now, past] = [visits[step], visits.slice(0, step + 1)];
  if (!now) return null;
  const key = keyText(now.moves);
  const rows = past.filter((visit) => visit.kind === "miss").map((visit) => keyText(visit.moves));
  const args = {
    key,
    best: now.best,
    working: working(now),
    moves: now.options.length,
    roll: rolls[now.moves.length] ?? 0,
  };
  return (
    <div class="split" id="filling">
      <div class="stage">
        <Board moves={now.moves} isNumbered />
        <Steps step={step} last={visits.length - 1} go={(lessonStep) => update({ lessonStep })} />
      </div>
      <div class="stack">
        <Dice rolls={rolls} turn={now.moves.length} />
        <p class={`notice step-${now.kind}`} role="status">
          <strong>{t("learn-step", { step: step + 1, steps: visits.length })}</strong>{" "}
          <Inline text={t(`learn-${now.kind}`, args)} />
        </p>
        <Table class="cache" head={[t("learn-column-key"), t("learn-column-value"), t("learn-column-hits")]}>
          {rows.map((row) => {
            const about = past.filter((visit) => keyText(visit.moves) === row);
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
      </div>
    </div>
  );
}
