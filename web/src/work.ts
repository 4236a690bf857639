// The visitor's work in Play, and the shelf that keeps whatever was replaced.
import type { Rolls } from "./engine";
import { load } from "./storage";

/** A game, and what the visitor has made of it. */
export interface OwnGame {
  rolls: Rolls;
  /** The text in the Rolls box, which may be a list of games, or no game yet. Null while the box shows `rolls`. */
  typedRolls: string | null;
  /** The visitor's own choice of pieces. */
  pieces: Rolls;
}

/** Either a play, with no text, or a text and the game that was chosen from it, with no moves. */
export interface Shelved extends OwnGame {
  /** In milliseconds since 1970. Older versions of the page did not save the time. */
  shelvedAt?: number;
}

/** The most characters that the Rolls box reads and saves. That is about 5,000 games, and still quick to read. */
export const LONGEST_TEXT = 100_000;
/** The most entries on the shelf. Twenty of the longest texts still fit in a browser's storage. */
export const SHELF_SIZE = 20;

export const isSameGame = (a: Rolls, b: Rolls): boolean => a.join("") === b.join("");

/** The part of `game` that is saved. A text over the limit has been refused, and could fill the storage. */
export function savedPart({ rolls, typedRolls, pieces }: OwnGame): OwnGame {
  const isTooLong = typedRolls !== null && typedRolls.length > LONGEST_TEXT;
  return { rolls, typedRolls: isTooLong ? null : typedRolls, pieces };
}

/** The play and the text of `game`, apart, so that bringing back the moves never brings back a half-typed text. */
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
    // Undo after Undo replaces ever shorter parts of one play. The shelf keeps only the whole play.
    const whole = entries.find((other) => contains(other, entry)) ?? entry;
    const others = entries.filter((other) => !contains(whole, other));
    entries = [{ ...whole, shelvedAt: Date.now() }, ...others];
  }
  // A play that has been made again is shelved again when it is replaced. A text may be typed away, so it stays.
  const isPlayedAgain = (entry: Shelved): boolean => entry.typedRolls === null && contains(onScreen, entry);
  return entries.filter((entry) => !isPlayedAgain(entry)).slice(0, SHELF_SIZE);
}

/** An entry from an older version of the page may hold both a play and a text. */
export const loadShelf = (fallback: Shelved[]): Shelved[] => load("shelf", fallback).flatMap(entriesOf);
