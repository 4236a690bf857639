// Checking a program in any language: the visitor runs each game, and types its answer.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { bestScore } from "../engine";
import { Answer } from "../parts/answer";
import { Button, CopyButton, Notice, Table } from "../parts/controls";
import { Report } from "../parts/report";
import { digits, state, wholeNumber } from "../state";
import { t } from "../words";
import { giveAnswer, CRASH, forgetAnswers, keepUp, replay, seeFindings } from "./hand-actions";

/** Nobody runs a program this soon after the last, so a second click within it is a double one. */
const DOUBLE_CLICK_MS = 600;

const spaced = (game: string): string => [...game].join(" ");

function verdictOf(game: string): "right" | "wrong" | "crash" {
  const given = state.value.answers[game];
  return given === CRASH ? "crash" : Number(given) === bestScore(digits(game)) ? "right" : "wrong";
}

/** Returns whether the field held an answer. */
function give(game: string, field: HTMLInputElement): boolean {
  const text = field.value.trim() === CRASH ? CRASH : wholeNumber(field.value);
  field.setCustomValidity(text === null ? t("not-a-score") : "");
  if (field.reportValidity() && text !== null) giveAnswer(game, text);
  return field.validity.valid;
}

function Question(): VNode {
  const { hand, lang } = state.value;
  const { told, asked, status } = hand;
  const [field, lastAnswer] = [useRef<HTMLInputElement>(null), useRef(-Infinity)];
  const isRepeat = (event: Event): boolean => event.timeStamp - lastAnswer.current < DOUBLE_CLICK_MS;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const input = field.current;
    if (!asked || !input || (isRepeat(event) && !input.value) || !give(asked, input)) return;
    [input.value, lastAnswer.current] = ["", event.timeStamp];
  };
  const onCrash = (event: MouseEvent): void => {
    if (!asked || isRepeat(event)) return;
    lastAnswer.current = event.timeStamp;
    giveAnswer(asked, CRASH);
  };
  const verdicts = told.map(verdictOf);
  const outlook = verdicts.includes("wrong")
    ? "hand-narrowing"
    : verdicts.includes("crash")
      ? "hand-crashed"
      : "hand-so-far";
  return (
    <form class="card stack" onSubmit={onSubmit}>
      <p class="muted">{t("hand-intro")}</p>
      <h2>{asked ? t("hand-question", { number: told.length + 1 }) : t("stage-think")}</h2>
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
          {t("step-next")}
        </button>
        <Button name="crashed" label={t("hand-it-crashed")} action={asked !== null && onCrash} />
      </div>
      {outlook === "hand-narrowing" && <Notice tone="info" text={status?.suspect?.[lang] ?? t("hand-no-suspect")} />}
      {(told.length > 0 || asked) && <p class="muted">{t(outlook, { planned: status?.planned ?? 0 })}</p>}
      <div>
        <Button name="findings" label={t("hand-findings")} action={asked !== null && told.length > 0 && seeFindings} />
      </div>
    </form>
  );
}

function History(): VNode {
  const { hand, answers } = state.value;
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t("hand-answers")}</h2>
        <Button name="clear" label={t("restart")} action={() => confirm(t("hand-sure")) && forgetAnswers()} />
      </div>
      <p class="muted">{t("hand-may-correct")}</p>
      <Table head={[t("rolls"), t("column-printed"), t("column-result")]}>
        {[...new Set([...hand.told.toReversed(), ...Object.keys(answers)])].map((game) => (
          <tr key={game}>
            <td class="mono">{spaced(game)}</td>
            <td>
              <input
                key={answers[game]}
                size={6}
                defaultValue={answers[game]}
                data-key={`told-${game}`}
                aria-label={t("hand-answer-to", { rolls: spaced(game) })}
                onChange={(event) => give(game, event.currentTarget)}
              />
            </td>
            <td class={verdictOf(game) === "right" ? "good" : "bad"}>{t(`hand-is-${verdictOf(game)}`)}</td>
          </tr>
        ))}
      </Table>
    </section>
  );
}

export function ByHand(): VNode {
  const { hand, answers, lang } = state.value;
  useEffect(keepUp, [answers]);
  return (
    <>
      {hand.hasFailed && (
        <div class="row">
          <Notice tone="bad" text={t("load-failed")} />
          <Button name="retry" label={t("retry")} action={replay} />
        </div>
      )}
      {hand.view ? (
        <Answer about={hand.view}>
          <section class="card stack" data-verdict={hand.view.verdict} data-cause={hand.view.cause ?? undefined}>
            <div class="row spread">
              <h2>{t("result-title")}</h2>
              {hand.isPaused && <Button name="go-on" label={t("hand-go-on")} action={replay} class="primary" />}
            </div>
            <Report shown={hand.view.shown[lang]} />
          </section>
        </Answer>
      ) : (
        <Question />
      )}
      {Object.keys(answers).length > 0 && <History />}
    </>
  );
}
