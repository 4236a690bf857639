// What was taken from the last paste, and which games still have no answer.
import type { VNode } from "preact";
import type { Notice } from "../../notice";
import { AnswerNotice } from "../../parts/answer";
import { Inline } from "../../parts/controls";
import { state } from "../../state";
import type { HandView } from "../../types";
import { t } from "../../words";
import type { Receipt } from "../state";
import { spaced } from "./answer-text";

/** A list of so few games is open from the start. */
const FEW_GAMES = 5;

/** Ascending numbers, with each run of them as a range: `1, 7–9`. */
function inRanges(numbers: readonly number[]): string {
  const firsts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const lasts = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  return firsts.map((first, index) => (first === lasts[index] ? `${first}` : `${first}–${lasts[index]}`)).join(", ");
}

/** The games of the first batch that have no answer, under the numbers that `YutCheck.java` prints. */
export function MissingGames({ view }: { view: HandView }): VNode | null {
  const numbered = view.planned.map((game, index) => ({ game, number: index + 1 }));
  const missing = numbered.filter(({ game }) => !(game in state.value.answers));
  if (missing.length === 0) return null;
  const total = view.planned.length;
  const numbers = inRanges(missing.map(({ number }) => number));
  return (
    <details id="missing" data-numbers={numbers} open={missing.length <= FEW_GAMES}>
      <summary>{t("games-missing", { missing: missing.length, total, numbers })}</summary>
      <pre tabIndex={0}>{missing.map(({ game, number }) => `[${number}/${total}] ${spaced(game)}`).join("\n")}</pre>
    </details>
  );
}

/** What the visitor should know about a paste, besides its count of games. */
function remarkOn({ hasChanged, isRepeat, gaps }: Receipt, view: HandView | undefined): Notice | null {
  if (hasChanged) return { id: "paste-changed" };
  if (!view) return null;
  // `MissingGames` tells of the first batch, whose answers may have come in several pastes.
  if (view.asked !== null && gaps?.numbers.length && gaps.total !== view.planned.length)
    return {
      id: "paste-gaps",
      args: { missing: gaps.numbers.length, total: gaps.total, numbers: inRanges(gaps.numbers) },
    };
  if (!isRepeat) return null;
  return { id: view.needs_follow_up ? "paste-earlier-file" : "paste-same-again" };
}

export function LastPaste({ receipt, view }: { receipt: Receipt; view: HandView | undefined }): VNode {
  const { games, unread, javaClass } = receipt;
  const remark = remarkOn(receipt, view);
  return (
    <div class="stack" id="receipt" data-games={games} data-remark={remark?.id}>
      <p role="status">
        {t("paste-took", { games })} {javaClass && <Inline text={t("paste-class", { name: javaClass })} />}
      </p>
      {remark && <AnswerNotice about={receipt} tone="info" text={t(remark.id, remark.args)} />}
      {unread.length > 0 && (
        <details>
          <summary>{t("paste-unread", { lines: unread.length })}</summary>
          <pre tabIndex={0}>{unread.map(({ number, text }) => `${number}: ${text}`).join("\n")}</pre>
        </details>
      )}
    </div>
  );
}
