// All that the page knows. Every view is a function of this, and changes it only through `update`.
import { signal } from "@preact/signals";
import type { Rolls } from "./engine";
import { load, save } from "./storage";
import type { CheckView, Lang, Status } from "./types";

export const TABS = ["play", "learn", "check"] as const;
export type Tab = (typeof TABS)[number];

export interface Code {
  language: "c" | "cpp" | "py";
  source: string;
}

/** A message that is worded when it is shown, in whatever the language is by then. */
export interface Notice {
  id: string;
  args?: Record<string, string | number>;
}

/** What survives a reload, by its key in storage. */
interface Saved {
  lang: Lang;
  theme: string;
  way: string;
  code: Code;
  /** What an example or a file replaced. The most recent is last. */
  replaced: Code[];
  /** Typed answers, by the game's digits. */
  answers: Record<string, string>;
}

export interface State extends Saved {
  engine: "loading" | "ready" | "failed";
  tab: Tab;
  rolls: Rolls;
  /** What is in the box, which may not be a game yet. Null while it shows `rolls`. */
  typedRolls: string | null;
  linkFault: (Notice & { pieces?: Rolls }) | null;
  mode: "best" | "own";
  /** How far the best play is shown. */
  turn: number;
  /** The visitor's own choice of pieces, and the play that a new start has put aside. */
  pieces: Rolls;
  shelved: { rolls: Rolls; pieces: Rolls } | null;
  typedScore: string;
  askedScore: { rolls: Rolls; text: string } | null;
  lessonStep: number;
  timeLimit: string;
  /** A check of a source that is under way, and the last one to end. Each belongs to its code. */
  running: { code: Code; stage: string; share?: number; status?: Status } | null;
  result: { code: Code; view: CheckView | null; limits: string[] } | null;
  problem: (Notice & { code: Code }) | null;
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

export const digits = (text: string): number[] => Array.from(text, Number);
export const isSameCode = (a: Code, b: Code): boolean => a.language === b.language && a.source === b.source;

const saved = (): Saved => ({
  lang: load<string>("lang", navigator.language).startsWith("ko") ? "ko" : "en",
  theme: load<string>("theme", ""),
  way: load<string>("way", "code"),
  code: load<Code>("code", { language: "cpp", source: "" }),
  replaced: load<Code[]>("replaced", []),
  answers: load<Record<string, string>>("answers", {}),
});
const SAVED = Object.keys(saved()) as (keyof Saved)[];

export const state = signal<State>({
  ...saved(),
  engine: "loading",
  tab: "play",
  rolls: digits("5123455324"),
  typedRolls: null,
  linkFault: null,
  mode: "best",
  turn: 0,
  pieces: [],
  shelved: null,
  typedScore: "",
  askedScore: null,
  lessonStep: 0,
  timeLimit: "20",
  running: null,
  result: null,
  problem: null,
  wantsCheck: false,
  hand: { told: [], asked: null },
});

export function update(change: Partial<State>): void {
  const next = { ...state.peek(), ...change };
  const refused = SAVED.filter((key) => key in change && !save(key, next[key]));
  state.value = refused.includes("code") ? { ...next, problem: { id: "not-saved", code: next.code } } : next;
}

// Another tab's work is taken up at once, so that this one never writes an older copy over it.
addEventListener("storage", () => {
  const { code, replaced, answers } = saved();
  state.value = { ...state.peek(), code, replaced, answers };
});

/** Moves that this would lose can be brought back by Undo. */
export function startAgain(rolls: Rolls): Partial<State> {
  const now = state.peek();
  return { rolls, pieces: [], shelved: now.pieces.length ? { rolls: now.rolls, pieces: now.pieces } : now.shelved };
}

export function chooseGame(rolls: Rolls, typedRolls: string | null = null): void {
  const isNew = rolls.join("") !== state.peek().rolls.join("");
  update({ typedRolls, linkFault: null, ...(isNew && { ...startAgain(rolls), turn: 0 }) });
}

/** Puts `code` in the editor. What was there can be brought back, unless it is one of `ours`. */
export function replaceCode(code: Code, ours: readonly string[] = []): void {
  const { code: old, replaced } = state.peek();
  const isWorthKeeping = old.source.trim() && ![code.source, ...ours].includes(old.source);
  update({ code, replaced: isWorthKeeping ? [...replaced.slice(-9), old] : replaced });
}
