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
}

/** The most characters that the Rolls box reads and saves. That is about 5,000 games, and still quick to read. */
export const LONGEST_TEXT = 100_000;
/** The most entries on the shelf. Twenty of the longest texts still fit in a browser's storage. */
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

/** Whether `game` has all of `entry`: the same text, or the same moves and perhaps some more. */
function contains(game: OwnGame, entry: Shelved): boolean {
  if (entry.typedRolls !== null) return game.typedRolls?.trim() === entry.typedRolls.trim();
  return isSameGame(game.rolls, entry.rolls) && game.pieces.join("").startsWith(entry.pieces.join(""));
}

/** The shelf with the `replaced` entries in front. Nothing that is still `onScreen` counts as replaced. */
export function shelve(shelf: Shelved[], replaced: Shelved[], onScreen: OwnGame): Shelved[] {
  let entries = shelf;
  for (const entry of replaced) {
    if (contains(onScreen, entry)) continue;
    // Each press of Undo replaces a shorter beginning of the same play. The shelf keeps only the whole play.
    const whole = entries.find((other) => contains(other, entry)) ?? entry;
    const others = entries.filter((other) => !contains(whole, other));
    entries = [{ ...whole, shelvedAt: Date.now() }, ...others];
  }
  // A play that is back on screen leaves the shelf, since replacing it will shelve it again. A text that is back on
  // screen stays on the shelf, since deleting it one keystroke at a time would not shelve it.
  const isPlayedAgain = (entry: Shelved): boolean => entry.typedRolls === null && contains(onScreen, entry);
  return entries.filter((entry) => !isPlayedAgain(entry)).slice(0, SHELF_SIZE);
}

/** Loads the shelf. An entry from an older version of the page may hold both a play and a text, so it is split. */
export const loadShelf = (fallback: Shelved[]): Shelved[] => load("shelf", fallback).flatMap(entriesOf);
