// Checking a source that the browser can run.
import { button, type Child, h, notice, redraw, segments } from "../dom";
import { report } from "../report";
import { lang, words } from "../words";
import { Draft } from "./draft";
import { Job, type Status } from "./job";
import { DownloadError, Stopped } from "./remote";
import { checkSource, type Result } from "./run";

const [panel, actions, results] = [
  h("section", { class: "card stack" }),
  h("div", { class: "row" }),
  h("div", { class: "stack", id: "result" }),
];
const [bar, stage, failure] = [h("progress"), h("span", { role: "status" }), h("p", { class: "muted" })];
const progress = h("div", { class: "stack", hidden: true }, h("div", { class: "row" }, bar, stage), failure);
const draft = new Draft(say, () => {
  result = problem = null;
  byCode();
});

let job: Job | null = null;
let result: Result | null = null;
let problem: (() => string) | null = null;
let timeLimit = "20";

function say(text: () => string): void {
  problem = text;
  drawResults();
}

function showStatus(status: Status): void {
  const w = words().check;
  if (status.share === undefined) bar.removeAttribute("value");
  else bar.value = status.share;
  bar.setAttribute("aria-label", w.stages[status.stage]);
  const left = status.secondsLeft ? w.secondsLeft(status.secondsLeft) : "";
  stage.replaceChildren(
    w.stages[status.stage],
    h("span", { "aria-hidden": true }, status.games ? ` ${status.games.join(" / ")} ${left}` : ""),
  );
  failure.textContent = status.firstFailure ?? "";
}

async function start(): Promise<void> {
  const { language, source } = draft.code;
  if (!source.trim()) return say(() => words().check.noCode);
  if (!(Number(timeLimit) > 0 && Number(timeLimit) <= 600)) return say(() => words().check.badLimit);
  const mine = new Job(Number(timeLimit), showStatus);
  [job, result, problem] = [mine, null, null];
  drawResults();
  try {
    result = await checkSource(mine, language, source);
    if (result.line && draft.code.source === source) draft.editor.point(result.line, false);
  } catch (error) {
    problem = () => {
      const w = words().check;
      return error instanceof Stopped
        ? w.stopped
        : error instanceof DownloadError
          ? w.downloadFailed
          : w.pageFailed(String(error));
    };
  } finally {
    mine.stop();
    job = null;
    drawResults();
    results.scrollIntoView({ block: "nearest" });
  }
}

function resultCard({ shown, limits, line }: Result): Child {
  const w = words().check;
  const caveats = limits.map((limit) => w.limits[limit]);
  const verdict = shown?.[lang()].report;
  return h(
    "section",
    {
      class: "card stack",
      "data-verdict": verdict?.verdict ?? "none",
      "data-cause": verdict?.diagnosis[0]?.mistakes.join(" + "),
    },
    h("h2", {}, shown ? w.resultTitle : w.noVerdict),
    ...caveats.map((caveat) => notice("info", caveat)),
    line !== undefined &&
      h(
        "div",
        {},
        button("to-line", w.toLine(line), () => draft.editor.point(line, true)),
      ),
    shown && report(shown[lang()], caveats),
  );
}

function drawResults(): void {
  const w = words().check;
  progress.hidden = !job;
  redraw(
    actions,
    button("check", w.run, !job && start, { class: "primary" }),
    button("stop", w.stop, job !== null && (() => job?.stop())),
    h(
      "label",
      { class: "row" },
      w.timeLimit,
      h("input", {
        id: "time-limit",
        type: "number",
        min: 1,
        max: 600,
        value: timeLimit,
        input: (event) => (timeLimit = (event.target as HTMLInputElement).value),
      }),
    ),
  );
  const announced = result && h("p", { class: "unseen", role: "status" }, w.done);
  redraw(results, problem && notice("bad", problem()), announced, result && resultCard(result));
}

export function byCode(): HTMLElement[] {
  const w = words().check;
  const picker = h("input", {
    type: "file",
    id: "file",
    hidden: true,
    accept: ".c,.cpp,.cc,.cxx,.py,.txt",
    change: () => picker.files?.[0] && draft.open(picker.files[0]),
  });
  const languages = segments(w.language, { cpp: "C++", c: "C", py: "Python" }, draft.code.language, (language) => {
    draft.keep({ ...draft.code, language });
    byCode();
  });
  redraw(
    panel,
    h(
      "div",
      { class: "row spread" },
      languages,
      h(
        "div",
        { class: "row" },
        draft.canGoBack && button("go-back", w.goBack, !job && (() => draft.goBack())),
        button("open", w.open, () => picker.click()),
        button("example", w.example, () => {
          if (job) return;
          draft.showExample();
          void start();
        }),
        picker,
      ),
    ),
    draft.editor.element(draft.code.language),
    actions,
    progress,
    h("p", { class: "muted" }, w.privacy),
  );
  drawResults();
  return [panel, results];
}
