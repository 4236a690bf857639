// Checking a program that the browser cannot run: the visitor runs the games, and pastes or types the answers.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Answer } from "../../parts/answer";
import { Button, Notice, Segments } from "../../parts/controls";
import { Report } from "../../parts/report";
import { state, update } from "../../state";
import type { HandView } from "../../types";
import { t } from "../../words";
import { AnswerList } from "./answer-list";
import { CRASH } from "./answer-text";
import { InOneRun } from "./in-one-run";
import { OneAtATime } from "./one-at-a-time";
import { currentHand, replay } from "./replay";

function Result({ view }: { view: HandView }): VNode {
  const { verdict, cause, shown } = view.findings;
  return (
    <Answer about={view}>
      <section class="card stack" data-verdict={verdict} data-cause={cause ?? undefined}>
        <h2>{t("result-title")}</h2>
        <Report shown={shown[state.value.lang]} />
      </section>
    </Answer>
  );
}

/** A failing game is of use long before its cause is confirmed. */
function FindingsSoFar({ view }: { view: HandView }): VNode {
  const { lang, handWay } = state.value;
  return (
    <details class="card" id="so-far" open={handWay === "paste"}>
      <summary>{t("hand-findings")}</summary>
      <Report shown={view.findings.shown[lang]} />
    </details>
  );
}

export function ByHand(): VNode {
  const { answers, handWay, handFailure, hasUnsavedAnswers, lang } = state.value;
  // The page itself words the status of a crash that was typed, so that one depends on the language.
  const crashLanguage = Object.values(answers).includes(CRASH) ? lang : null;
  useEffect(() => void replay(), [answers, handWay, crashLanguage]);
  const view = currentHand()?.view;
  const isOver = view?.asked === null;
  return (
    <>
      <Segments
        name={t("hand-way")}
        labels={{ paste: t("in-one-run"), type: t("one-at-a-time") }}
        current={handWay}
        choose={(chosen) => update({ handWay: chosen })}
      />
      {handFailure && (
        <div class="row">
          <Notice tone="bad" text={t(handFailure.id, handFailure.args)} />
          <Button name="retry" label={t("retry")} action={replay} />
        </div>
      )}
      {hasUnsavedAnswers && <Notice tone="bad" text={t("answers-not-saved")} />}
      {handWay === "paste" ? <InOneRun /> : !isOver && <OneAtATime />}
      {view && isOver && <Result view={view} />}
      {view && !isOver && view.findings.verdict !== "unfinished" && <FindingsSoFar view={view} />}
      <AnswerList />
    </>
  );
}
