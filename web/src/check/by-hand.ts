// Checking a program in any language: the visitor runs each game, and types its answer.
import { button, copyButton, h, notice, redraw } from "../dom";
import { report } from "../report";
import { load, save } from "../storage";
import type { CheckReport, Outcome, Rolls, Shown } from "../types";
import { lang, words } from "../words";
import { startEngine } from "./job";
import type { InBoth } from "./workers/engine";

const CRASH = "crash";
/** A person is slower than any program, so the check stops as soon as it can. */
const SECONDS_PER_GAME = 30;

/** By the game's digits. A correction changes what is asked next, and the other answers still count. */
let answers = load<Record<string, string>>("answers", {});
let worker: ReturnType<typeof startEngine> | undefined;
/** What the engine has been told, and the games that it has asked for since. */
let told: { rolls: Rolls; answer: string; isWrong: boolean }[] = [];
let waiting: Rolls[] = [];
let planned = 0;
let shown: InBoth<Shown<CheckReport>> | null = null;
let isBusy = false;
let hasFailed = false;
let typed = "";

const panel = h("div", { class: "stack" });

function outcomeOf(answer: string): Outcome {
  return {
    ending: answer === CRASH ? { crashed: words().hand.byYourWord } : "exited",
    stdout: answer,
    stderr: "",
    seconds: SECONDS_PER_GAME,
  };
}

/** Feeds the engine every answer that it asks for and that is known, from the start if one has changed. */
async function advance(): Promise<void> {
  if (isBusy) return;
  [isBusy, hasFailed] = [true, false];
  draw();
  const engine = (worker ??= startEngine());
  try {
    const isStale = (): boolean => told.some(({ rolls, answer }) => answers[rolls.join("")] !== answer);
    for (;;) {
      if (planned === 0 || isStale())
        [planned, told, waiting, shown] = [await engine.call("begin", ["", "#"]), [], [], null];
      if (waiting.length === 0) waiting = await engine.call("nextGames", []);
      const [rolls] = waiting;
      const answer = rolls && answers[rolls.join("")];
      if (!rolls) shown = await engine.call("report", []);
      if (isStale()) continue;
      if (!rolls || !answer) break;
      const { failure, hasGivenUp } = await engine.call("record", [rolls, outcomeOf(answer), lang()]);
      told.push({ rolls, answer, isWrong: Boolean(failure) });
      waiting = hasGivenUp ? [] : waiting.slice(1);
    }
  } catch {
    engine.stop();
    [worker, planned, hasFailed] = [undefined, 0, true];
  }
  isBusy = false;
  draw();
}

function give(rolls: Rolls, field: HTMLInputElement, text = field.value.normalize("NFKC").trim()): void {
  field.setCustomValidity(text === CRASH || /^-?\d{1,18}$/.test(text) ? "" : words().notAScore);
  if (!field.reportValidity()) return;
  if (field.id === "answer") typed = "";
  answers[rolls.join("")] = text;
  save("answers", answers);
  void advance();
}

function question(rolls: Rolls | undefined): HTMLElement {
  const w = words().hand;
  const field = h("input", {
    id: "answer",
    "data-key": "answer",
    inputmode: "numeric",
    size: 6,
    autocomplete: "off",
    value: typed,
    input: () => {
      typed = field.value;
      field.setCustomValidity("");
    },
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (rolls) give(rolls, field);
  };
  return h(
    "form",
    { class: "stack", submit },
    h("h2", {}, rolls ? w.question(told.length + 1) : words().check.stages.think),
    h(
      "div",
      { class: "row" },
      h("output", { class: "game mono", id: "game" }, rolls?.join(" ") ?? "…"),
      copyButton("copy-game", w.copy, words().copied, () => `${rolls?.join(" ")}\n`),
    ),
    h(
      "div",
      { class: "row" },
      h("label", { for: "answer" }, w.printed),
      field,
      h("button", { class: "primary", "data-key": "submit" }, words().next),
      button("crashed", w.crashed, rolls !== undefined && (() => give(rolls, field, CRASH))),
    ),
    h("p", { class: "muted" }, told.some((it) => it.isWrong) ? w.narrowing : w.soFar(planned)),
  );
}

function history(): HTMLElement {
  const w = words().hand;
  const rows = told.map(({ rolls, answer: given, isWrong }) => {
    const field = h("input", {
      size: 6,
      value: given,
      "data-key": `told-${rolls.join("")}`,
      "aria-label": w.correct(rolls.join(" ")),
      change: () => give(rolls, field),
    });
    const verdict = given === CRASH ? w.crash : isWrong ? w.wrong : w.right;
    return h(
      "tr",
      {},
      h("td", { class: "mono" }, rolls.join(" ")),
      h("td", {}, field),
      h("td", { class: verdict === w.right ? "good" : "bad" }, verdict),
    );
  });
  const restart = (): void => {
    if (!confirm(w.sure)) return;
    answers = {};
    save("answers", answers);
    void advance();
  };
  return h(
    "section",
    { class: "card stack" },
    h("div", { class: "row spread" }, h("h2", {}, w.answers), button("clear", w.restart, restart)),
    h("p", { class: "muted" }, w.mayCorrect),
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, ...w.columns.map((name) => h("th", { scope: "col" }, name)))),
      h("tbody", {}, ...rows.toReversed()),
    ),
  );
}

function draw(): void {
  const result = isBusy ? undefined : shown?.[lang()];
  redraw(
    panel,
    hasFailed && h("div", { class: "row" }, notice("bad", words().loadFailed), button("retry", words().retry, advance)),
    h(
      "section",
      {
        class: "card stack",
        "data-verdict": result?.report.verdict,
        "data-cause": result?.report.diagnosis[0]?.mistakes.join(" + "),
      },
      ...(result
        ? [h("h2", {}, words().check.resultTitle), report(result)]
        : [h("p", {}, words().hand.intro), question(isBusy ? undefined : waiting[0])]),
    ),
    told.length > 0 && history(),
  );
}

export function byHand(): HTMLElement[] {
  if (planned === 0) void advance();
  draw();
  return [panel];
}
