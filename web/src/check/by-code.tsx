// Checking a source that the browser can run.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Answer, AnswerNotice } from "../parts/answer";
import { Button, Inline, Notice, Segments } from "../parts/controls";
import { Report } from "../parts/report";
import { type State, state, update } from "../state";
import type { CheckView } from "../types";
import { t } from "../words";
import { bringBack, open, runShortGame, start, stop, tryExample } from "./code-actions";
import { Editor, goToLine } from "./editor";
import { type CodeResult, isSameCode } from "./state";

function Progress({ job, stage, share, status, timeOut }: NonNullable<State["running"]>): VNode {
  const { lang } = state.value;
  const isPlaying = stage === "run" && status !== undefined && status.planned > 0;
  const value = isPlaying && !status.failure ? status.games / status.planned : share;
  return (
    <Answer about={job}>
      <div class="row">
        {/* Never indeterminate: with no GPU, WebKit's animation of that starves the compiler. */}
        <progress value={value ?? 0} aria-label={t(`stage-${stage}`)} />
        <span role="status">{t(`stage-${stage}`)}</span>
        {isPlaying && !status.failure && <span aria-hidden>{`${status.games} / ${status.planned}`}</span>}
      </div>
      {timeOut && <Notice tone="info" text={`${t("timed-out", { ...timeOut })} ${t("timed-out-retrying")}`} />}
      {[status?.failure, status?.suspect, status?.short_game].map(
        (news) =>
          news && (
            <p class="muted">
              <Inline text={news[lang]} />
            </p>
          ),
      )}
    </Answer>
  );
}

function ShortGame({ view }: { view: CheckView }): VNode | null {
  const { shortRun, running } = state.value;
  const edit = view.edits[0];
  const ran = shortRun?.view === view ? shortRun : null;
  if (!view.short_game) return null;
  const [{ input }, expected] = view.short_game;
  const hasExited = ran?.outcome.ending.kind === "exited";
  const args = {
    input: input.trim(),
    expected: String(expected),
    printed: ran?.outcome.stdout.trim().slice(-80) ?? "",
  };
  return (
    <>
      <div class="row">
        <Button name="run-short" label={t("run-short")} action={!running && (() => runShortGame(view))} />
        {edit && (
          <Button name="to-edit" label={t("to-edit", { line: String(edit.line) })} action={() => goToLine(edit.line)} />
        )}
      </div>
      {running && <Progress {...running} />}
      {ran && <AnswerNotice about={ran} tone="info" text={t(hasExited ? "short-printed" : "short-failed", args)} />}
    </>
  );
}

function Result({ view, limits, leftover, timeOut }: CodeResult): VNode {
  // These change how the report is to be read, so they come before it.
  const warnings: { id: string; text: string }[] = [];
  if (leftover && view?.verdict !== "pass")
    warnings.push({ id: "leftover-edit", text: t("leftover-edit", { line: String(leftover) }) });
  if (timeOut) warnings.push({ id: "timed-out", text: `${t("timed-out", { ...timeOut })} ${t("timed-out-stopped")}` });
  const limitTexts = limits.map((limit) => t(`limit-${limit}`));
  const caveats = [...warnings.map(({ text }) => text), ...limitTexts];
  // An unfinished report says only that no game had failed, which a time-out makes untrue.
  const hasReport = view && !(timeOut && view.verdict === "unfinished");
  const line = view?.line;
  return (
    <section
      class="card stack"
      data-verdict={view?.verdict ?? "none"}
      data-cause={view?.cause ?? undefined}
      data-notes={[...warnings.map(({ id }) => id), ...limits].join(" ")}
    >
      <div class="row spread">
        <h2>{t(view ? "result-title" : "no-verdict")}</h2>
        {line && <Button name="to-line" label={t("to-line", { line: String(line) })} action={() => goToLine(line)} />}
      </div>
      {warnings.map(({ text }) => (
        <Notice tone="info" text={text} />
      ))}
      {hasReport && (
        <Report shown={view.shown[state.value.lang]} caveats={caveats} beforePlays={<ShortGame view={view} />} />
      )}
      {limitTexts.map((text) => (
        <Notice tone="info" text={text} />
      ))}
    </section>
  );
}

/** A failure stays within reach while its code is being mended, but is not shown as that code's. */
function EarlierResult({ view }: CodeResult): VNode {
  return (
    <>
      <Notice tone="info" text={t("code-changed")} />
      {view && view.verdict !== "pass" && view.verdict !== "unfinished" && (
        <details class="card">
          <summary>{t("earlier-result")}</summary>
          <Report shown={view.shown[state.value.lang]} />
        </details>
      )}
    </>
  );
}

export function ByCode(): VNode {
  const { code, replaced, timeLimit, running, result, problem, wantsCheck } = state.value;
  const current = result && isSameCode(result.code, code) ? result : null;
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!wantsCheck) return;
    update({ wantsCheck: false });
    void start();
  }, [wantsCheck]);
  const onPick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) void open(input.files[0]);
    // So that the same file can be opened again, once it has been mended.
    input.value = "";
  };
  return (
    <>
      <section class="card stack">
        <div class="row spread">
          <Segments
            name={t("language")}
            labels={{ cpp: "C++", c: "C", py: "Python" }}
            current={code.language}
            choose={(language) => update({ code: { ...state.peek().code, language } })}
          />
          <div class="row">
            {replaced.length > 0 && <Button name="go-back" label={t("bring-back")} action={bringBack} />}
            <Button name="open" label={t("open-file")} action={() => picker.current?.click()} />
            <Button name="example" label={t("wrong-example")} action={tryExample} />
            <input ref={picker} type="file" id="file" hidden accept=".c,.cpp,.cc,.cxx,.py,.txt" onChange={onPick} />
          </div>
        </div>
        <Editor code={code} view={current?.view ?? null} />
        <div class="row">
          <Button name="check" label={t("run-check")} action={!running && start} class="primary" />
          <Button name="stop" label={t("stop-check")} action={running !== null && stop} />
          <label class="row">
            {t("time-limit")}
            <input
              id="time-limit"
              type="number"
              min={1}
              max={600}
              value={timeLimit}
              onInput={(event) => update({ timeLimit: event.currentTarget.value })}
            />
          </label>
        </div>
        {running && !current && <Progress {...running} />}
        <p class="muted" id="editor-help">
          {t("editor-keys")} {t("privacy")}
        </p>
      </section>
      <div class="stack" id="result">
        {problem && isSameCode(problem.code, code) && (
          <AnswerNotice about={problem} tone="bad" text={t(problem.id, problem.args)} />
        )}
        {current ? (
          <Answer about={current}>
            <Result {...current} />
          </Answer>
        ) : (
          result && <EarlierResult {...result} />
        )}
      </div>
    </>
  );
}
