// The Check tab's part of the page's state. It is in the first download, and `../state` imports it,
// so it must import neither the editor nor `../state`.
import type { Notice } from "../notice";
import { load } from "../storage";
import type { Batch, CheckView, HandView, Outcome, Status } from "../types";

export interface Code {
  language: "c" | "cpp" | "py";
  source: string;
}

/** The answers of one program that the visitor ran themselves. */
export interface AnswerSet {
  /** By the game's digits, in the forms that `hand/answer-text.ts` lists. */
  answers: Record<string, string>;
  /** The games whose answers a check takes before it asks for any. */
  brought: string[];
}

export interface UnreadLine {
  number: number;
  text: string;
}

/** What was taken from a paste. A receipt that an earlier release saved lacks the optional fields. */
export interface Receipt {
  games: number;
  unread: UnreadLine[];
  /** The paste contradicted the answers before it. */
  hasChanged: boolean;
  /** The paste had only answers that were there before it. */
  isRepeat?: boolean;
  /** How many games the Java file had, and the numbers of those that the paste lacked. */
  gaps?: { total: number; numbers: number[] };
  /** The class that the Java file ran. */
  javaClass?: string;
}

/** The visitor's work, by its key in storage. All open tabs of the browser share it. */
export interface CheckWork extends AnswerSet {
  code: Code;
  /** What an example or a file replaced. The most recent is last. */
  replaced: Code[];
  /** Answers that a new check replaced. The most recent set is last. */
  setAside: AnswerSet[];
  /** The test edits that results have proposed. The most recent is last. */
  testEdits: TestEdit[];
}

/** All that survives a reload, by its key in storage. */
export interface CheckSaved extends CheckWork {
  way: string;
  /** How the answers of a program that the visitor runs are given: "paste" or "type". */
  handWay: string;
  pasteBox: string;
  receipt: Receipt | null;
}

/** A line before and after a test edit. The lines here have no comments or spaces. */
export interface TestEdit {
  before: string;
  after: string;
  /** How many lines of the code read like `before`. */
  timesBefore: number;
  /** The nearest lines of code on each side. */
  above?: string;
  below?: string;
}

/** A game on which a program was stopped at the time limit. */
export interface TimeOut {
  rolls: string;
  seconds: number;
}

/** What came of a check of `code`. */
export interface CodeResult {
  code: Code;
  /** It is null if the browser cannot run the program. */
  view: CheckView | null;
  /** The ways in which the browser differs from a judge that may have caused this result. */
  limits: string[];
  /** A line that still has a test edit. */
  leftover?: number;
  /** A time-out that the check had seen, and was stopped before it could confirm. */
  timeOut?: TimeOut;
}

export interface CheckState extends CheckSaved {
  timeLimit: string;
  /** A check of a source that is under way, and the last one to end. Each belongs to its code. */
  running: { code: Code; job: object; stage: string; share?: number; status?: Status; timeOut?: TimeOut } | null;
  result: CodeResult | null;
  /** What a copy did on the last result's short game. */
  shortRun: { view: CheckView; outcome: Outcome } | null;
  problem: (Notice & { code: Code }) | null;
  /** The line, counted from 1, that the lesson changed in this code. The editor marks it. */
  changedLine: { code: Code; line: number } | null;
  /** The Check tab is to begin a check as soon as it is there. */
  wantsCheck: boolean;
  /** What the engine last made of some answers, and the games to run next once it has chosen them. */
  hand: { answers: AnswerSet["answers"]; view: HandView; batch: Batch | null } | null;
  handFailure: Notice | null;
  /** Why the text in the paste box was not taken. */
  pasteRefusal: Notice | null;
  /** The browser has refused to store answers. */
  hasUnsavedAnswers: boolean;
}

export const loadCheckWork = (): CheckWork => ({
  code: load<Code>("code", { language: "cpp", source: "" }),
  replaced: load<Code[]>("replaced", []),
  answers: load<Record<string, string>>("answers", {}),
  brought: load<string[]>("brought", []),
  setAside: load<AnswerSet[]>("setAside", []),
  testEdits: load<TestEdit[]>("testEdits", []),
});

export const loadCheckSaved = (): CheckSaved => ({
  ...loadCheckWork(),
  way: load<string>("way", "code"),
  handWay: load<string>("handWay", "paste"),
  pasteBox: load<string>("pasteBox", ""),
  receipt: load<Receipt | null>("receipt", null),
});

export const initialCheckState = (): CheckState => ({
  ...loadCheckSaved(),
  timeLimit: "20",
  running: null,
  result: null,
  shortRun: null,
  problem: null,
  changedLine: null,
  wantsCheck: false,
  hand: null,
  handFailure: null,
  pasteRefusal: null,
  hasUnsavedAnswers: false,
});

/** The change that tells the visitor that the browser refused to store these keys. */
export function warnOfUnsaved(now: CheckState, refusedKeys: readonly string[]): Partial<CheckState> {
  if (refusedKeys.includes("code")) return { problem: { id: "not-saved", code: now.code } };
  if (refusedKeys.includes("answers") || refusedKeys.includes("setAside")) return { hasUnsavedAnswers: true };
  return {};
}

export const isSameCode = (a: Code, b: Code): boolean => a.language === b.language && a.source === b.source;

/** The change that puts `code` in the editor. What was there can be brought back, unless it is one of `ours`. */
export function replaceCode(now: CheckState, code: Code, ours: readonly string[] = []): Partial<CheckState> {
  const { code: old, replaced } = now;
  const isWorthKeeping = old.source.trim() && ![code.source, ...ours].includes(old.source);
  return { code, replaced: isWorthKeeping ? [...replaced.slice(-9), old] : replaced };
}
