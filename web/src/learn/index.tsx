// The Learn tab: from a recursion to the memoized solver, on a game of four rolls.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { counts, lesson } from "../engine";
import { Board, standing } from "../parts/board";
import { Button, Dice, Inline, Table } from "../parts/controls";
import { GameBar } from "../parts/game-bar";
import { Moves } from "../parts/moves";
import { replaceCode, state, update } from "../state";
import { t } from "../words";
import { Filling, working } from "./filling";
import { Packing } from "./packing";
import { Chapter, keyText, Prose } from "./prose";
import { PYTHON, PYTHON_WITHOUT_TURN, RUST } from "./sources";

/** The shortest kind of game in which two orders of moves meet. */
const ROLLS = [1, 2, 1, 4];
const SEARCHES = ["plain", "twins", "cached", "sorted", "memo"] as const;
const KEYWORDS = /\b(def|return|if|for|in|not|and|or|fn|let|mut|match|self)\b/;

function Listing({ name, source }: { name: string; source: string }): VNode {
  return (
    <div class="stack">
      <h3>{name}</h3>
      <pre class="listing" tabIndex={0} role="region" aria-label={name} lang="en">
        {source.split(KEYWORDS).map((part, index) => (index % 2 ? <span class="keyword">{part}</span> : part))}
      </pre>
    </div>
  );
}

function toCheck(source: string): void {
  replaceCode({ language: "py", source }, [PYTHON, PYTHON_WITHOUT_TURN]);
  history.pushState(null, "", location.href);
  update({ tab: "check", way: "code", wantsCheck: true, linkFault: null });
  scrollTo(0, 0);
}

function OwnGame(): VNode {
  const { rolls, lang } = state.value;
  const work = useMemo(() => counts(rolls), [rolls]);
  const number = (count: number | null): string => count?.toLocaleString(lang) ?? "–";
  return (
    <Table class="counts" head={[t("learn-column-search"), t("learn-column-solved"), t("learn-column-hits")]}>
      {SEARCHES.map((search) => (
        <tr data-search={search}>
          <th scope="row">
            <Inline text={t(`learn-search-${search}`)} />
            <span class="bar" style={{ width: `${(100 * work[search].solved) / work.plain.solved}%` }} />
          </th>
          <td class="number">{number(work[search].solved)}</td>
          <td class="number">{number(work[search].hits)}</td>
        </tr>
      ))}
    </Table>
  );
}

export function LearnTab(): VNode | null {
  const { visits } = useMemo(() => lesson(ROLLS), []);
  const hit = visits.find((visit) => visit.kind === "hit");
  const first = hit && visits.find((visit) => keyText(visit.moves) === keyText(hit.moves));
  const fork = visits.findLast((visit) => visit.kind === "store" && visit.options.length > 1);
  if (!hit || !first || !fork) return null;
  const [one = 0, other = 0] = [first, hit].map((visit) => visit.moves.at(-1)?.total);
  const answer = visits.at(-1)?.best ?? 0;
  return (
    <>
      <Chapter title={t("learn-question-title")}>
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
      <Chapter title={t("learn-recurrence-title")}>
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
      <Chapter title={t("learn-orders-title")}>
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
      <Chapter title={t("learn-cache-title")}>
        <Prose id="learn-cache" />
        <Filling rolls={ROLLS} visits={visits} />
      </Chapter>
      <Chapter title={t("learn-sort-title")}>
        <Prose id="learn-sort" />
        <Packing names={standing(first.moves)} turn={first.moves.length} />
      </Chapter>
      <Chapter title={t("learn-code-title")}>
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
      <Chapter title={t("learn-own-title")}>
        <Prose id="learn-own" />
        <GameBar />
        <OwnGame />
        <Prose id="learn-own-notes" />
      </Chapter>
    </>
  );
}
