// The Check tab's part of the page's state. It is in the first download, and `../state` imports it,
// so it must import neither the editor nor `../state`.
import type { Notice } from "../notice";
import { load } from "../storage";
import type { CheckView, Outcome, Status } from "../types";

export interface Code {
  language: "c" | "cpp" | "py";
  source: string;
}

/** The visitor's work, by its key in storage. All open tabs of the browser share it. */
export interface CheckWork {
  code: Code;
  /** What an example or a file replaced. The most recent is last. */
  replaced: Code[];
  /** Typed answers, by the game's digits. */
  answers: Record<string, string>;
  /** The games whose answers a check takes before it asks for any. */
  brought: string[];
}

/** All that survives a reload, by its key in storage. */
export interface CheckSaved extends CheckWork {
  way: string;
}

/** A line before and after a test edit, and how many lines of the code read like `before`. */
export interface TestEdit {
  before: string;
  after: string;
  timesBefore: number;
}

/** A game on which a program was stopped at the time limit. */
export interface TimeOut {
  rolls: string;
  seconds: number;
}

export interface CheckState extends CheckSaved {
  timeLimit: string;
  /** A check of a source that is under way, and the last one to end. Each belongs to its code. */
  running: { code: Code; job: object; stage: string; share?: number; status?: Status; timeOut?: TimeOut } | null;
  result: { code: Code; view: CheckView | null; limits: string[]; leftover?: number } | null;
  /** Every test edit that a result has proposed during this visit. */
  testEdits: TestEdit[];
  /** What a copy did on the last result's short game. */
  shortRun: { view: CheckView; outcome: Outcome } | null;
  problem: (Notice & { code: Code }) | null;
  /** The line, counted from 1, that the lesson changed in this code. The editor marks it. */
  changedLine: { code: Code; line: number } | null;
  /** The Check tab is to begin a check as soon as it is there. */
  wantsCheck: boolean;
  hand: {
    told: string[];
    asked: string | null;
    status?: Status;
    view?: CheckView;
    isPaused?: boolean;
    hasFailed?: boolean;
  };
}

export const loadCheckWork = (): CheckWork => ({
  code: load<Code>("code", { language: "cpp", source: "" }),
  replaced: load<Code[]>("replaced", []),
  answers: load<Record<string, string>>("answers", {}),
  brought: load<string[]>("brought", []),
});

export const loadCheckSaved = (): CheckSaved => ({ ...loadCheckWork(), way: load<string>("way", "code") });

export const initialCheckState = (): CheckState => ({
  ...loadCheckSaved(),
  timeLimit: "20",
  running: null,
  result: null,
  testEdits: [],
  shortRun: null,
  problem: null,
  changedLine: null,
  wantsCheck: false,
  hand: { told: [], asked: null },
});

/** The change that tells the visitor that the browser refused to store these keys. */
export function warnOfUnsaved(now: CheckState, refusedKeys: readonly string[]): Partial<CheckState> {
  return refusedKeys.includes("code") ? { problem: { id: "not-saved", code: now.code } } : {};
}

export const isSameCode = (a: Code, b: Code): boolean => a.language === b.language && a.source === b.source;

/** The change that puts `code` in the editor. What was there can be brought back, unless it is one of `ours`. */
export function replaceCode(now: CheckState, code: Code, ours: readonly string[] = []): Partial<CheckState> {
  const { code: old, replaced } = now;
  const isWorthKeeping = old.source.trim() && ![code.source, ...ours].includes(old.source);
  return { code, replaced: isWorthKeeping ? [...replaced.slice(-9), old] : replaced };
}
