// All that the page knows. Every view is a function of this, and changes it only through `update`.
import { signal } from "@preact/signals";
import type { Rolls } from "./engine";
import { load, save } from "./storage";
import type { CheckView, Lang, Outcome, Status } from "./types";

export const TABS = ["play", "learn", "check"] as const;
export type Tab = (typeof TABS)[number];

export const CHAPTERS = ["question", "recurrence", "orders", "cache", "sort", "key", "code", "own"] as const;
export type ChapterId = (typeof CHAPTERS)[number];

/** A game, and what the visitor has made of it. */
export interface OwnGame {
  rolls: Rolls;
  /** What is in the box, which may not be a game yet. Null while it shows `rolls`. */
  typedRolls: string | null;
  /** The visitor's own choice of pieces. */
  pieces: Rolls;
}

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
  /** Those that were typed again when asked; and the games whose answers a check takes before it asks any. */
  confirmed: Record<string, string>;
  brought: string[];
  /** Moves and pasted games that something else has replaced. The most recent is first. */
  shelf: OwnGame[];
  /** Where each of the lesson's steppers stands. */
  steps: Record<string, number>;
}

export interface State extends Saved, OwnGame {
  systemIsDark: boolean;
  engine: "loading" | "ready" | "failed";
  tab: Tab;
  /** The one that is being read. */
  chapter: ChapterId | null;
  linkFault: (Notice & { pieces?: Rolls }) | null;
  mode: "best" | "own";
  /** How far the best play is shown. */
  turn: number;
  typedScore: string;
  askedScore: { rolls: Rolls; typedRolls: string | null; text: string } | null;
  timeLimit: string;
  /** A check of a source that is under way, and the last one to end. Each belongs to its code. */
  running: { code: Code; job: object; stage: string; share?: number; status?: Status } | null;
  result: { code: Code; view: CheckView | null; limits: string[]; leftover?: number } | null;
  /** What a copy did on that result's short game. */
  shortRun: { view: CheckView; outcome: Outcome } | null;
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
/** A typed score in its plain spelling, if it is one that fits in 64 bits. */
export const wholeNumber = (text: string): string | null =>
  /^-?\d{1,18}$/.exec(text.normalize("NFKC").trim())?.[0] ?? null;
export const isSameCode = (a: Code, b: Code): boolean => a.language === b.language && a.source === b.source;

const saved = (): Saved => ({
  lang: load<string>("lang", navigator.language).startsWith("ko") ? "ko" : "en",
  theme: load<string>("theme", ""),
  way: load<string>("way", "code"),
  code: load<Code>("code", { language: "cpp", source: "" }),
  replaced: load<Code[]>("replaced", []),
  answers: load<Record<string, string>>("answers", {}),
  confirmed: load<Record<string, string>>("confirmed", {}),
  brought: load<string[]>("brought", []),
  shelf: load<OwnGame[]>("shelf", []),
  steps: load<Record<string, number>>("steps", {}),
});
const SAVED = Object.keys(saved()) as (keyof Saved)[];

const systemDark = matchMedia("(prefers-color-scheme: dark)");

export const state = signal<State>({
  ...saved(),
  systemIsDark: systemDark.matches,
  chapter: null,
  engine: "loading",
  tab: "play",
  rolls: digits("5123455324"),
  typedRolls: null,
  linkFault: null,
  mode: "best",
  turn: 0,
  pieces: [],

  typedScore: "",
  askedScore: null,

  timeLimit: "20",
  running: null,
  result: null,
  shortRun: null,
  problem: null,
  wantsCheck: false,
  hand: { told: [], asked: null },
});

const MOST_SHELVED = 8;

/** Whether going from one to the other loses moves, by more than an Undo, or a list of games. */
function loses(old: OwnGame, next: OwnGame): boolean {
  const [before, after] = [old.pieces.join(""), next.pieces.join("")];
  const isSameGame = old.rolls.join("") === next.rolls.join("");
  const keepsMoves = !before || (isSameGame && (after.startsWith(before) || after === before.slice(0, -1)));
  return !keepsMoves || (next.typedRolls === null && Boolean(old.typedRolls?.trim().includes("\n")));
}

/** Whatever the change, and whoever makes it, what it would lose goes on the shelf. */
export function update(wanted: Partial<State>): void {
  const { rolls, typedRolls, pieces } = state.peek();
  const [old, next] = [
    { rolls, typedRolls, pieces },
    { ...state.peek(), ...wanted },
  ];
  const others = (): OwnGame[] => next.shelf.filter((it) => JSON.stringify(it) !== JSON.stringify(old));
  const change = loses(old, next) ? { ...wanted, shelf: [old, ...others()].slice(0, MOST_SHELVED) } : wanted;
  Object.assign(next, change);
  const refused = SAVED.filter((key) => key in change && !save(key, next[key]));
  state.value = refused.includes("code") ? { ...next, problem: { id: "not-saved", code: next.code } } : next;
}

// Another tab's work is taken up at once, so that this one never writes an older copy over it.
addEventListener("storage", () => {
  const { code, replaced, answers, confirmed, brought, shelf } = saved();
  state.value = { ...state.peek(), code, replaced, answers, confirmed, brought, shelf };
});
systemDark.addEventListener("change", ({ matches }) => update({ systemIsDark: matches }));

export function chooseGame(rolls: Rolls, typedRolls: string | null = null): void {
  const isNew = rolls.join("") !== state.peek().rolls.join("");
  update({ typedRolls, linkFault: null, ...(isNew && { rolls, pieces: [], turn: 0 }) });
}

/** Puts `code` in the editor. What was there can be brought back, unless it is one of `ours`. */
export function replaceCode(code: Code, ours: readonly string[] = []): void {
  const { code: old, replaced } = state.peek();
  const isWorthKeeping = old.source.trim() && ![code.source, ...ours].includes(old.source);
  update({ code, replaced: isWorthKeeping ? [...replaced.slice(-9), old] : replaced });
}
