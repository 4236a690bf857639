// The text in the Rolls box: its games, which the engine reads, and what an edit does to them.
import { readGames, type Rolls } from "./engine";
import type { Lang, Read, ReadGame } from "./types";
import { t } from "./words";
import { isSameGame, LONGEST_TEXT } from "./work";

export const read = (text: string, lang: Lang): Read =>
  text.length > LONGEST_TEXT ? { games: [], warnings: [], errors: [t("huge-rolls")] } : readGames(text, lang);

export const hasGame = (games: readonly ReadGame[], rolls: Rolls): boolean =>
  games.some((game) => isSameGame(game.rolls, rolls));

/** How many characters were removed from `before`, and how many were put in their place, to make `after`. */
export function sizeOfEdit(before: string, after: string): { removed: number; added: number } {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { removed: before.length - start - end, added: after.length - start - end };
}

/**
 * The game to show when an edit has turned the list `before` into `after`, and the chosen game is no longer in it.
 * That is the first game that changed. There is none if a game was only erased, as when its line is being retyped.
 */
export function editedGame(before: ReadGame[], after: ReadGame[], wasPasted: boolean): Rolls | undefined {
  if (!wasPasted && after.length === before.length - 1) return undefined;
  const changed = after.find((game, index) => !isSameGame(game.rolls, before[index]?.rolls ?? []));
  return (changed ?? after[0])?.rolls;
}
