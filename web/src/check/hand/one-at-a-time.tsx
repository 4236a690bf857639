// The visitor runs one game, and types its answer.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button, CopyButton } from "../../parts/controls";
import { state } from "../../state";
import { t } from "../../words";
import { giveAnswer } from "./actions";
import { CRASH, readAnswer, spaced } from "./answer-text";
import { Outlook } from "./outlook";
import { currentHand } from "./replay";

/** Nobody runs a program this soon after the last, so a second click within it is a double one. */
const DOUBLE_CLICK_MS = 600;

export function OneAtATime(): VNode {
  const view = currentHand()?.view;
  const asked = view?.asked;
  // The last outlook stays while the engine thinks, so that the page does not jump after each answer.
  const lastView = state.value.hand?.view;
  const field = useRef<HTMLInputElement>(null);
  const lastAnswerTime = useRef(-Infinity);
  const isDoubleClick = (event: Event): boolean => event.timeStamp - lastAnswerTime.current < DOUBLE_CLICK_MS;

  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const input = field.current;
    if (!asked || !input || (isDoubleClick(event) && !input.value)) return;
    const answer = readAnswer(input.value);
    if (answer === null) {
      input.setCustomValidity(t("not-a-score"));
      input.reportValidity();
      return;
    }
    input.value = "";
    lastAnswerTime.current = event.timeStamp;
    giveAnswer(asked, answer);
  };
  const onCrash = (event: MouseEvent): void => {
    if (!asked || isDoubleClick(event)) return;
    lastAnswerTime.current = event.timeStamp;
    giveAnswer(asked, CRASH);
  };
  return (
    <form class="card stack" onSubmit={onSubmit}>
      <p class="muted">{t("hand-intro")}</p>
      <h2>{asked ? t("hand-question", { number: view.played.length + 1 }) : t("stage-think")}</h2>
      <div class="row">
        <output class="game mono" id="game">
          {asked ? spaced(asked) : "…"}
        </output>
        <CopyButton name="copy-game" label={t("copy")} text={`${spaced(asked ?? "")}\n`} />
      </div>
      <div class="row">
        <label for="answer">{t("hand-printed")}</label>
        <input
          ref={field}
          id="answer"
          inputMode="numeric"
          size={6}
          autocomplete="off"
          onInput={(event) => event.currentTarget.setCustomValidity("")}
        />
        <button class="primary" data-key="submit">
          {t("hand-next")}
        </button>
        <Button name="crashed" label={t("hand-it-crashed")} action={Boolean(asked) && onCrash} />
      </div>
      {lastView && <Outlook view={lastView} />}
    </form>
  );
}
