// The Learn tab: from a recursion to the memoized solver, on a game of four rolls.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { goTo } from "../address";
import { type Code, replaceCode } from "../check/state";
import { lesson } from "../engine";
import { Board } from "../parts/board";
import { Button, Dice, Inline } from "../parts/controls";
import { GameBar } from "../parts/game-bar";
import { Moves } from "../parts/moves";
import { state, update } from "../state";
import { positionName, t } from "../words";
import { Chapter, Contents } from "./chapters";
import { countOf, Filling, working } from "./filling";
import { Growth } from "./growth";
import { Listing } from "./listing";
import { Packing } from "./packing";
import { keyText, List, Prose } from "./prose";
import { PYTHON, PYTHON_WITHOUT_TURN, RUST } from "./sources";

/** The shortest kind of game in which two orders of moves meet. */
const ROLLS = [1, 2, 1, 4];

/** Checks `source` in the Check tab, which marks the line where it differs from the lesson's solver. */
function toCheck(source: string): void {
  const code: Code = { language: "py", source };
  const original = PYTHON.split("\n");
  const changed = source.split("\n").findIndex((line, index) => line !== original[index]);
  update({
    ...replaceCode(state.peek(), code, [PYTHON, PYTHON_WITHOUT_TURN]),
    changedLine: changed < 0 ? null : { code, line: changed + 1 },
    way: "code",
    wantsCheck: true,
  });
  goTo({ tab: "check", chapter: state.peek().chapter });
}

export function LearnTab(): VNode | null {
  const [visits, sorted] = useMemo(() => [lesson(ROLLS, false).visits, lesson(ROLLS, true).visits] as const, []);
  const hit = visits.find((visit) => visit.kind === "hit");
  const first = hit && visits.find((visit) => keyText(visit.moves, false) === keyText(hit.moves, false));
  const fork = visits.find((visit) => visit.kind === "store" && visit.moves.length === 1);
  if (!hit || !first || !fork) return null;
  const [one = 0, other = 0] = [first, hit].map((visit) => visit.moves.at(-1)?.total);
  const answer = visits.at(-1)?.best ?? 0;
  return (
    <>
      <Contents />
      <Chapter id="question">
        <div class="split">
          <div class="stack">
            <Prose id="learn-question" />
            <List id="learn-rules" />
            <Prose id="learn-example" args={{ rolls: ROLLS.join(", "), answer }} />
          </div>
          <div class="stage">
            <Board moves={[]} isNumbered />
            <Dice rolls={ROLLS} turn={-1} />
          </div>
        </div>
        <Prose id="learn-positions" />
      </Chapter>
      <Chapter id="recurrence">
        <Prose id="learn-recurrence" />
        <dl class="formula">
          <dt>{t("learn-base-case")}</dt>
          <dd>
            <Inline text={t("learn-base-formula")} />
          </dd>
          <dt>{t("learn-other-cases")}</dt>
          <dd>
            <Inline text={t("learn-formula")} />
          </dd>
        </dl>
        <Prose id="learn-recurrence-example" />
        <List
          id="learn-recurrence-moves"
          args={{ onward: fork.options[0]?.[1] ?? 0, enter: fork.options[1]?.[1] ?? 0 }}
        />
        <Prose id="learn-recurrence-result" args={{ working: working(fork), best: fork.best, answer }} />
      </Chapter>
      <Chapter id="orders">
        <Prose id="learn-orders" />
        <div class="split even">
          {[first, hit].map(({ moves }) => (
            <div class="stage">
              <Board moves={moves} isNumbered />
              <Moves moves={moves} nameOf={positionName} />
            </div>
          ))}
        </div>
        <Prose id="learn-orders-meet" args={{ one, other, best: hit.best }} />
      </Chapter>
      <Chapter id="cache">
        <Prose id="learn-cache" />
        <Filling rolls={ROLLS} visits={visits} sorts={false} />
      </Chapter>
      <Chapter id="sort">
        <Prose id="learn-sort" args={{ before: countOf(visits, "store"), after: countOf(sorted, "store") }} />
        <Filling rolls={ROLLS} visits={sorted} sorts />
      </Chapter>
      <Chapter id="key">
        <Prose id="learn-key" />
        <GameBar id="rolls" />
        <Packing />
        <Prose id="learn-key-notes" />
      </Chapter>
      <Chapter id="code">
        <Prose id="learn-code" />
        <List id="learn-code-names" />
        <Listing name="solver.py" source={PYTHON} />
        <Prose id="learn-code-notes" />
        <div class="row">
          <Button name="try-solver" label={t("learn-try")} action={() => toCheck(PYTHON)} class="primary" />
          <Button name="break-solver" label={t("learn-break")} action={() => toCheck(PYTHON_WITHOUT_TURN)} />
        </div>
        <Prose id="learn-rust" />
        <List id="learn-rust-changes" />
        <Listing name="memo.rs" source={RUST} />
      </Chapter>
      <Chapter id="own">
        <Prose id="learn-own-choose" />
        <GameBar id="counted-rolls" />
        <Growth />
        <Prose id="learn-summary" />
        <List id="learn-summary-steps" />
      </Chapter>
    </>
  );
}
