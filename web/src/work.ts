// The visitor's work in the Play tab, and the shelf: a list of replaced work, from which it can be brought back.
// Work is either a *play*, which is the visitor's moves, or a *text*, which is what they typed in the Rolls box.
import type { Rolls } from "./engine";
import { load } from "./storage";

/** A game, with the visitor's text and moves for it. */
export interface OwnGame {
  rolls: Rolls;
  /** The text in the Rolls box, which may be a list of games, or no game yet. Null while the box shows `rolls`. */
  typedRolls: string | null;
  /** The visitor's moves: the piece that they chose on each turn so far. */
  pieces: Rolls;
}

/**
 * An entry on the shelf: a play or a text, never both. For a play, `typedRolls` is null. For a text, `pieces` is empty,
 * and `rolls` is the game that was chosen from the text.
 */
export interface Shelved extends OwnGame {
  /** In milliseconds since 1970. Older versions of the page did not save the time. */
  shelvedAt?: number;
  /** True for a play that was left for another game. It comes back by itself when its game does. */
  wasLeft?: boolean;
}

/** The most characters that the Rolls box reads and saves. That is about 5,000 games, and still quick to read. */
export const LONGEST_TEXT = 100_000;
/**
 * The most texts on the shelf, and the most plays. Each kind is counted alone, so that moves never push a text out.
 * Twenty of the longest texts still fit in a browser's storage.
 */
export const SHELF_SIZE = 20;

export const isSameGame = (a: Rolls, b: Rolls): boolean => a.join("") === b.join("");

/** The part of `game` that is saved. A text over `LONGEST_TEXT` is left out, since it could fill the storage. */
export function savedPart({ rolls, typedRolls, pieces }: OwnGame): OwnGame {
  const isTooLong = typedRolls !== null && typedRolls.length > LONGEST_TEXT;
  return { rolls, typedRolls: isTooLong ? null : typedRolls, pieces };
}

/** Splits `game` into a text entry and a play entry, so that bringing back moves never brings back half-typed text. */
export function entriesOf(game: Shelved): Shelved[] {
  const entries: Shelved[] = [];
  if (game.typedRolls?.trim()) entries.push({ ...game, pieces: [] });
  if (game.pieces.length > 0) entries.push({ ...game, typedRolls: null });
  return entries;
}

export const isPlay = (entry: Shelved): boolean => entry.typedRolls === null;

/** Whether `game` has the text or the play that is `entry`. */
export function holds(game: OwnGame, entry: Shelved): boolean {
  if (entry.typedRolls !== null) return game.typedRolls?.trim() === entry.typedRolls.trim();
  return isSameGame(game.rolls, entry.rolls) && game.pieces.join("") === entry.pieces.join("");
}

/** The shelf with the `replaced` entries in front. Nothing that is still `onScreen` counts as replaced. */
export function shelve(shelf: Shelved[], replaced: Shelved[], onScreen: OwnGame): Shelved[] {
  let entries = shelf;
  for (const entry of replaced) {
    if (holds(onScreen, entry)) continue;
    const wasLeft = isPlay(entry) && !isSameGame(entry.rolls, onScreen.rolls);
    const others = entries.filter((other) => !holds(entry, other));
    entries = [{ ...entry, shelvedAt: Date.now(), wasLeft }, ...others];
  }
  // A play that is back on screen leaves the shelf, since replacing it will shelve it again. A text that is back on
  // screen stays on the shelf, since deleting it one keystroke at a time would not shelve it.
  const plays = entries.filter((entry) => isPlay(entry) && !holds(onScreen, entry));
  const texts = entries.filter((entry) => !isPlay(entry));
  const kept = [...plays.slice(0, SHELF_SIZE), ...texts.slice(0, SHELF_SIZE)];
  return entries.filter((entry) => kept.includes(entry));
}

/** The moves that the visitor had made in the game `rolls` when they left it for another game. */
export function movesLeftIn(shelf: Shelved[], rolls: Rolls): Rolls {
  return shelf.find((entry) => entry.wasLeft && isSameGame(entry.rolls, rolls))?.pieces ?? [];
}

/** Loads the shelf. An entry from an older version of the page may hold both a play and a text, so it is split. */
export const loadShelf = (fallback: Shelved[]): Shelved[] => load("shelf", fallback).flatMap(entriesOf);
