// The visitor runs a whole batch of games with the Java file, and pastes its output.
import type { VNode } from "preact";
import { Answer, AnswerNotice } from "../../parts/answer";
import { Button, CopyButton, Inline } from "../../parts/controls";
import { download } from "../../parts/moves";
import { state, update } from "../../state";
import type { Batch, HandView } from "../../types";
import { t } from "../../words";
import { takePaste } from "./actions";
import { spaced } from "./answer-text";
import { JAVA_FILE_NAME, javaFile } from "./java-file";
import { LastPaste, MissingGames } from "./last-paste";
import { Outlook } from "./outlook";
import { currentHand } from "./replay";

const COMMANDS = `javac -d . Main.java ${JAVA_FILE_NAME}\njava YutCheck`;
const EXAMPLE_LINE = "1 2 3 4 1 2 3 4 1 2 -> 190";

function FileButtons({ batch }: { batch: Batch }): VNode {
  const source = javaFile(batch.games, state.value.lang);
  const save = (): void => download(new Blob([source], { type: "text/x-java-source" }), JAVA_FILE_NAME);
  return (
    <div class="row">
      <Button name="download-java" label={t("java-download")} action={save} class="primary" />
      <CopyButton name="copy-java" label={t("java-copy")} text={source} />
      <span class="muted">{t("batch-size", { games: batch.games.length })}</span>
    </div>
  );
}

function Help({ batch }: { batch: Batch }): VNode {
  return (
    <>
      <details>
        <summary>{t("java-help")}</summary>
        <div class="stack">
          <ul>
            {["java-help-package", "java-help-class", "java-help-input"].map((id) => (
              <li>
                <Inline text={t(id)} />
              </li>
            ))}
          </ul>
          <pre tabIndex={0}>{javaFile(batch.games, state.value.lang)}</pre>
        </div>
      </details>
      <details>
        <summary>{t("other-languages")}</summary>
        <div class="stack">
          <p>
            <Inline text={t("other-languages-help", { example: EXAMPLE_LINE })} />
          </p>
          <div class="row">
            <CopyButton name="copy-games" label={t("copy-games")} text={`${batch.games.map(spaced).join("\n")}\n`} />
          </div>
        </div>
      </details>
    </>
  );
}

function PasteBox(): VNode {
  const { pasteBox } = state.value;
  const onInput = (event: InputEvent & { currentTarget: HTMLTextAreaElement }): void => {
    update({ pasteBox: event.currentTarget.value, pasteRefusal: null });
    if (event.inputType === "insertFromPaste" || event.inputType === "insertFromDrop") void takePaste();
  };
  return (
    <>
      <label for="paste">{t("java-paste")}</label>
      <textarea
        id="paste"
        class="mono"
        rows={3}
        wrap="off"
        spellcheck={false}
        placeholder={EXAMPLE_LINE}
        value={pasteBox}
        onInput={onInput}
      />
      {pasteBox.trim() && (
        <div class="row">
          <Button name="read-paste" label={t("paste-read")} action={takePaste} />
        </div>
      )}
    </>
  );
}

function WhyRunAgain({ view, batch }: { view: HandView; batch: Batch }): VNode {
  let advice = "games-missing-intro";
  if (batch.is_follow_up) advice = "follow-up-intro";
  else if (Object.values(view.grades).includes("stopped")) advice = "games-skipped-intro";
  return (
    <Answer about={batch}>
      <h2>{t(batch.is_follow_up ? "follow-up-title" : "games-missing-title")}</h2>
      <Outlook view={view} />
      <MissingGames view={view} />
      <p data-advice={advice}>{t(advice)}</p>
    </Answer>
  );
}

export function InOneRun(): VNode {
  const { answers, receipt, pasteRefusal, handFailure } = state.value;
  const hand = currentHand();
  const batch = hand?.batch;
  const needsMore = hand && hand.view.asked !== null && Object.keys(answers).length > 0;
  const isOver = hand?.view.asked === null;
  return (
    <section class="card stack in-one-run" data-batch={batch && (batch.is_follow_up ? "follow-up" : "full")}>
      {needsMore && batch ? (
        <WhyRunAgain view={hand.view} batch={batch} />
      ) : (
        <p>{t(isOver ? "one-run-again" : "one-run-intro")}</p>
      )}
      <ol>
        <li>
          <div class="stack">
            <p>
              <Inline text={t(batch?.is_follow_up ? "java-replace-file" : "java-save-file")} />
            </p>
            {batch ? <FileButtons batch={batch} /> : !handFailure && <p class="muted">{t("batch-wait")}</p>}
          </div>
        </li>
        <li>
          <div class="stack">
            <p>
              <Inline text={t("java-run-file")} />
            </p>
            <pre tabIndex={0}>{COMMANDS}</pre>
          </div>
        </li>
        <li>
          <div class="stack">
            <PasteBox />
            {pasteRefusal && (
              <AnswerNotice about={pasteRefusal} tone="bad" text={t(pasteRefusal.id, pasteRefusal.args)} />
            )}
            {receipt && !pasteRefusal && <LastPaste receipt={receipt} view={hand?.view} />}
            {receipt && !batch && !handFailure && (
              <p class="muted" role="status">
                {t("stage-think")}…
              </p>
            )}
          </div>
        </li>
      </ol>
      {batch && <Help batch={batch} />}
    </section>
  );
}
