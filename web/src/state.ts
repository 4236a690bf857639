// All that the page knows. Every view is a function of this, and changes it only through `update`.
import { signal } from "@preact/signals";
import {
  type CheckSaved,
  type CheckState,
  initialCheckState,
  loadCheckSaved,
  loadCheckWork,
  warnOfUnsaved,
} from "./check/state";
import type { Rolls } from "./engine";
import type { Notice } from "./notice";
import { load, save } from "./storage";
import type { Lang } from "./types";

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

/** What survives a reload, by its key in storage. */
interface Saved extends CheckSaved {
  lang: Lang;
  theme: string;
  /** Moves and pasted games that something else has replaced. The most recent is first. */
  shelf: OwnGame[];
  /** Where each of the lesson's steppers stands. */
  steps: Record<string, number>;
}

export interface State extends Saved, OwnGame, CheckState {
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
}

export const digits = (text: string): number[] => Array.from(text, Number);
/** A typed score in its plain spelling, if it is one that fits in 64 bits. */
export const wholeNumber = (text: string): string | null =>
  /^-?\d{1,18}$/.exec(text.normalize("NFKC").trim())?.[0] ?? null;

const saved = (): Saved => ({
  ...loadCheckSaved(),
  lang: load<string>("lang", navigator.language).startsWith("ko") ? "ko" : "en",
  theme: load<string>("theme", ""),
  shelf: load<OwnGame[]>("shelf", []),
  steps: load<Record<string, number>>("steps", {}),
});
const SAVED = Object.keys(saved()) as (keyof Saved)[];

const systemDark = matchMedia("(prefers-color-scheme: dark)");

export const state = signal<State>({
  ...initialCheckState(),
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
  state.value = { ...next, ...warnOfUnsaved(next, refused) };
}

// Another tab's work is taken up at once, so that this one never writes an older copy over it.
addEventListener("storage", () => {
  state.value = { ...state.peek(), ...loadCheckWork(), shelf: saved().shelf };
});
systemDark.addEventListener("change", ({ matches }) => update({ systemIsDark: matches }));

export function chooseGame(rolls: Rolls, typedRolls: string | null = null): void {
  const isNew = rolls.join("") !== state.peek().rolls.join("");
  update({ typedRolls, linkFault: null, ...(isNew && { rolls, pieces: [], turn: 0 }) });
}
