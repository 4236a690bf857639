// The Learn tab: from a recursion to the memoized solver, on a game of four rolls.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { goTo } from "../address";
import { replaceCode } from "../check/state";
import { lesson } from "../engine";
import { Board } from "../parts/board";
import { Button, Dice, Inline } from "../parts/controls";
import { GameBar } from "../parts/game-bar";
import { Moves } from "../parts/moves";
import { state, update } from "../state";
import type { Visit } from "../types";
import { t } from "../words";
import { Chapter, Contents } from "./chapters";
import { Filling, working } from "./filling";
import { Growth } from "./growth";
import { Listing } from "./listing";
import { Packing } from "./packing";
import { keyText, Prose } from "./prose";
import { PYTHON, PYTHON_WITHOUT_TURN, RUST } from "./sources";

/** The shortest kind of game in which two orders of moves meet. */
const ROLLS = [1, 2, 1, 4];

const states = (visits: Visit[]): number => visits.filter((visit) => visit.kind === "miss").length;

function toCheck(source: string): void {
  update(replaceCode(state.peek(), { language: "py", source }, [PYTHON, PYTHON_WITHOUT_TURN]));
  update({ way: "code", wantsCheck: true });
  goTo({ tab: "check", chapter: "code" });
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
            <Prose id="learn-question" args={{ rolls: ROLLS.join(" "), answer }} />
          </div>
          <div class="stage">
            <Board moves={[]} isNumbered />
            <Dice rolls={ROLLS} turn={-1} />
          </div>
        </div>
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
        <Prose id="learn-recurrence-example" args={{ working: working(fork), best: fork.best, answer }} />
      </Chapter>
      <Chapter id="orders">
        <Prose id="learn-orders" />
        <div class="split even">
          {[first, hit].map(({ moves }) => (
            <div class="stage">
              <Board moves={moves} isNumbered />
              <Moves moves={moves} />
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
        <Prose id="learn-sort" args={{ before: states(visits), after: states(sorted) }} />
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
        <div class="listings">
          <Listing name="solver.py" source={PYTHON} />
          <Listing name="memo.rs" source={RUST} />
        </div>
        <Prose id="learn-code-notes" />
        <div class="row">
          <Button name="try-solver" label={t("learn-try")} action={() => toCheck(PYTHON)} class="primary" />
          <Button name="break-solver" label={t("learn-break")} action={() => toCheck(PYTHON_WITHOUT_TURN)} />
        </div>
      </Chapter>
      <Chapter id="own">
        <Growth />
        <Prose id="learn-own-notes" />
      </Chapter>
    </>
  );
}
