// The page's whole state. Every view is a function of the state, and changes it only through `update`.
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
import {
  entriesOf,
  holds,
  isPlay,
  isSameGame,
  loadShelf,
  movesLeftIn,
  type OwnGame,
  savedPart,
  shelve,
  type Shelved,
} from "./work";

export const TABS = ["play", "learn", "check"] as const;
export type Tab = (typeof TABS)[number];

export const CHAPTERS = ["question", "recurrence", "orders", "cache", "sort", "key", "code", "own"] as const;
export type ChapterId = (typeof CHAPTERS)[number];

/** A place in the page. */
export interface Place {
  tab: Tab;
  /** The lesson's chapter that is being read. */
  chapter: ChapterId | null;
}

/** What survives a reload, by its key in storage. The visitor's `OwnGame` does too, under the key `game`. */
interface Saved extends CheckSaved {
  lang: Lang;
  theme: string;
  /** The current step of each step-by-step figure in the lesson, by the figure's name. */
  steps: Record<string, number>;
}

export interface State extends Saved, OwnGame, Place, CheckState {
  systemIsDark: boolean;
  engine: "loading" | "ready" | "failed";
  /** The place that the last link or the browser's Back button led to. The page scrolls there only once. */
  arrival: Place;
  /** The visitor's replaced moves and Rolls box texts, newest first. The shelf is saved whenever the `OwnGame` is. */
  shelf: Shelved[];
  /** False if the browser refused to store the game or the shelf. */
  isWorkSaved: boolean;
  linkFault: (Notice & { pieces?: Rolls }) | null;
  mode: "best" | "own";
  /** How many turns of the best play are shown. */
  turn: number;
  typedScore: string;
  askedScore: { rolls: Rolls; typedRolls: string | null; text: string } | null;
}

export const digits = (text: string): number[] => Array.from(text, Number);
/** A typed score in ASCII digits. Null unless it is a whole number of up to 18 digits, which fits in 64 bits. */
export const wholeNumber = (text: string): string | null =>
  /^-?\d{1,18}$/.exec(text.normalize("NFKC").trim())?.[0] ?? null;

const saved = (): Saved => ({
  ...loadCheckSaved(),
  lang: load<string>("lang", navigator.language).startsWith("ko") ? "ko" : "en",
  theme: load<string>("theme", ""),
  steps: load<Record<string, number>>("steps", {}),
});
const SAVED = Object.keys(saved()) as (keyof Saved)[];

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const lastGame = load<OwnGame>("game", { rolls: digits("5123455324"), typedRolls: null, pieces: [] });

export const state = signal<State>({
  ...initialCheckState(),
  ...saved(),
  ...lastGame,
  shelf: loadShelf([]),
  isWorkSaved: true,
  systemIsDark: systemDark.matches,
  engine: "loading",
  tab: "play",
  chapter: null,
  arrival: { tab: "play", chapter: null },
  linkFault: null,
  mode: lastGame.pieces.length > 0 ? "own" : "best",
  turn: 0,
  typedScore: "",
  askedScore: null,
});

/**
 * What caused a change. A keystroke adds or removes one character in the Rolls box, and a step makes or undoes one
 * move. Both edit the visitor's work. Anything else is an action, which replaces the work that it changes.
 */
export type Cause = "action" | "keystroke" | "step";

/** Saves the text, game and moves of `next`, and puts on the shelf any text or moves that `next` replaces. */
function saveWork(old: State, next: State, cause: Cause): Pick<State, "shelf" | "isWorkSaved"> {
  // Storage holds the game of `old`, unless another browser tab has saved since. Saving replaces both games.
  const overwritten = load("game", savedPart(old));
  // A keystroke edits only the text. It still replaces the moves, if the edit makes another game.
  const isBeingEdited = (entry: Shelved): boolean =>
    holds(old, entry) && cause === (isPlay(entry) ? "step" : "keystroke");
  const replaced = [overwritten, savedPart(old)].flatMap(entriesOf).filter((entry) => !isBeingEdited(entry));
  const shelf = shelve(next.shelf, replaced, next);
  const isWorkSaved = save("shelf", shelf) && save("game", savedPart(next));
  return { shelf, isWorkSaved };
}

/** Makes and saves a change, and shelves the text or moves that it replaces. */
export function update(change: Partial<State>, cause: Cause = "action"): void {
  const old = state.peek();
  const next = { ...old, ...change };
  const touchesWork = ["rolls", "typedRolls", "pieces", "shelf"].some((key) => key in change);
  const work = touchesWork ? saveWork(old, next, cause) : {};
  const refused = SAVED.filter((key) => key in change && !save(key, next[key]));
  state.value = { ...next, ...work, ...warnOfUnsaved(next, refused) };
}

// When another browser tab saves, this tab reloads the shelf and the Check tab's work, so that it never writes
// an older copy over them.
addEventListener("storage", () => {
  state.value = { ...state.peek(), ...loadCheckWork(), shelf: loadShelf([]) };
});
// A page that the browser kept for its Back button has missed the `storage` events, so it loads the shelf again.
addEventListener("pageshow", () => {
  state.value = { ...state.peek(), shelf: loadShelf(state.peek().shelf) };
});
systemDark.addEventListener("change", ({ matches }) => update({ systemIsDark: matches }));

/** The change that shows the game `rolls`, with `typedRolls` in the box and the moves that the game last had. */
export function showGame(rolls: Rolls, typedRolls: string | null = null): Partial<State> {
  const now = state.peek();
  if (isSameGame(rolls, now.rolls)) return { typedRolls, linkFault: null };
  return { rolls, typedRolls, pieces: movesLeftIn(now.shelf, rolls), turn: 0, linkFault: null };
}
