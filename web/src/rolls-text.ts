// The text in the Rolls box: its games, the scores that it claims, and what an edit does to it.
import { bestScore, readGames, type Rolls } from "./engine";
import type { Lang, Read } from "./types";
import { t } from "./words";
import { isSameGame, LONGEST_TEXT } from "./work";

export const read = (text: string, lang: Lang): Read =>
  text.length > LONGEST_TEXT ? { games: [], warnings: [], error: t("huge-rolls") } : readGames(text, lang);

export const hasGame = (games: readonly Rolls[], rolls: Rolls): boolean =>
  games.some((game) => isSameGame(game, rolls));

export interface WrongClaim {
  rolls: Rolls;
  claimed: string;
  best: number;
}

/** The lines such as `5452225314 -> 240`, whose score after the arrow is not the game's best score. */
export function wrongClaims(text: string, lang: Lang): WrongClaim[] {
  const claims: WrongClaim[] = [];
  for (const line of text.split("\n")) {
    const claimed = /(?:->|=>|→)\s*(-?\d+)\D*$/.exec(line)?.[1];
    if (claimed === undefined) continue;
    const rolls = readGames(line, lang).games[0];
    // In `Sample 1 -> 1234123412`, the number after the arrow is the game itself.
    if (!rolls || rolls.join("") === claimed) continue;
    const best = bestScore(rolls);
    if (Number(claimed) !== best) claims.push({ rolls, claimed, best });
  }
  return claims;
}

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
export function editedGame(before: readonly Rolls[], after: readonly Rolls[], wasPasted: boolean): Rolls | undefined {
  if (!wasPasted && after.length === before.length - 1) return undefined;
  return after.find((game, index) => !isSameGame(game, before[index] ?? [])) ?? after[0];
}
