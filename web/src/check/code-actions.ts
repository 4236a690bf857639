// What the visitor can do with a source: open one, check it, and stop.
import wrongCpp from "../../../docs/wrong.cpp?raw";
import type { Notice } from "../notice";
import { type State, state, update } from "../state";
import { type Code, replaceCode } from "./state";
import type { CheckView } from "../types";
import { checkCode, toolchainOf } from "./run/check-code";
import { Job } from "./run/job";
import { DownloadError, Stopped } from "./run/remote";
import { withEngine } from "./run/session";
import { leftoverEdit, withProposedEdits } from "./test-edits";
import wrongPython from "./wrong.py?raw";

export const LONGEST_SOURCE = 200_000;
const EXAMPLES = [wrongCpp, wrongPython];

let job: Job | null = null;

export const complain = (notice: Notice): void => update({ problem: { ...notice, code: state.peek().code } });
const failure = (error: unknown): Notice =>
  error instanceof DownloadError ? { id: "download-failed" } : { id: "page-failed", args: { error: String(error) } };

export const stop = (): void => job?.stop();

/** Ends the check that is under way, and forgets it. */
function abandon(): void {
  job?.stop();
  job = null;
  update({ running: null });
}

/** Does some work on the editor's code, and shows how far it has got and what comes of it. */
async function run(work: (job: Job, code: Code) => Promise<Partial<State>>): Promise<void> {
  abandon();
  const { code, timeLimit } = state.peek();
  if (!code.source.trim()) return complain({ id: "no-code" });
  if (!(Number(timeLimit) > 0 && Number(timeLimit) <= 600)) return complain({ id: "bad-limit" });
  const show = (change: Partial<State>): void => void (job === mine && update(change));
  const mine: Job = new Job(Number(timeLimit), (progress) =>
    show({ running: { ...state.peek().running, share: undefined, code, job: mine, ...progress } }),
  );
  job = mine;
  show({ running: { code, job: mine, stage: "start" }, problem: null, shortRun: null });
  try {
    show({ ...(await work(mine, code)), running: null });
  } catch (error) {
    show({ problem: error instanceof Stopped ? null : { ...failure(error), code }, running: null });
  } finally {
    mine.stop();
  }
}

export const start = (): Promise<void> =>
  run(async (mine, code) => {
    update({ result: null });
    const likely = await withEngine((engine) => engine.call("otherLanguage", [code.language, code.source]));
    if (likely) return { problem: { id: `looks-like-${likely}`, code } };
    const checked = await checkCode(mine, code);
    const { testEdits } = state.peek();
    return {
      result: { code, ...checked, leftover: leftoverEdit(code, testEdits) },
      testEdits: withProposedEdits(testEdits, code, checked.view),
    };
  });

/** Runs the short game on its edited copy. The editor's code stays as it is. */
export const runShortGame = (view: CheckView): Promise<void> =>
  run(async (mine, code) => {
    const task = view.short_game?.[0];
    return task?.recipe ? { shortRun: { view, outcome: await toolchainOf(mine, code).run(task.recipe, task) } } : {};
  });

function put(code: Code): void {
  abandon();
  update(replaceCode(state.peek(), code, EXAMPLES));
}

export function tryExample(): void {
  put(
    state.peek().code.language === "py"
      ? { language: "py", source: wrongPython }
      : { language: "cpp", source: wrongCpp },
  );
  void start();
}

/** Swaps, so that edits to an example are not lost either. */
export function bringBack(): void {
  const { replaced } = state.peek();
  const earlier = replaced.at(-1);
  update({ replaced: replaced.slice(0, -1) });
  if (earlier) put(earlier);
}

export async function open(file: File): Promise<void> {
  if (file.size > LONGEST_SOURCE) return complain({ id: "huge-source" });
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const opened = await withEngine((engine) => engine.call("open", [file.name, bytes]));
    const language = /\.txt$/i.test(file.name) ? state.peek().code.language : opened.language;
    if (language === "c" || language === "cpp" || language === "py")
      put({ language, source: opened.text.replaceAll(/\r\n?/g, "\n") });
    else complain({ id: "other-file" });
  } catch (error) {
    complain(failure(error));
  }
}
