// The games that were found in the Rolls box: a menu of them, and a check of the scores that are written beside them.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { digits, showGame, state, update } from "../state";
import type { ReadGame } from "../types";
import { t } from "../words";
import { Notice } from "./controls";

/** The most notices of one kind under the Rolls box. More would push the board off the screen. */
export const MOST_NOTICES = 3;

const hasWrongScore = (game: ReadGame): boolean => game.posted?.is_right === false;

/** What a message can say of a game. */
const factsOf = ({ rolls, line, posted }: ReadGame): Record<string, string | number> => ({
  rolls: rolls.join(" "),
  line,
  posted: posted?.score ?? "",
  best: posted?.best ?? "",
});

/** It always says how many scores were found, so that a score that was not read never looks like a right one. */
export function PostedScores({ games }: { games: ReadGame[] }): VNode | null {
  const scored = games.filter((game) => game.posted !== null).length;
  if (scored === 0) return games.length > 1 ? <p class="muted">{t("no-scores")}</p> : null;

  const wrong = games.filter(hasWrongScore);
  return (
    <>
      <Notice tone="info" text={t("scores-checked", { wrong: wrong.length, scored, all: games.length })} />
      {wrong.slice(0, MOST_NOTICES).map((game) => (
        <Notice tone="info" text={t("wrong-score", { ...factsOf(game), line: game.posted?.line ?? game.line })} />
      ))}
      {wrong.length > MOST_NOTICES && <Notice tone="info" text={t("more-wrong-scores")} />}
    </>
  );
}

/** One option for each different game. Of the lines that hold the same game, one with a wrong score is preferred. */
function optionsOf(games: ReadGame[]): VNode[] {
  const byDigits = new Map<string, ReadGame>();
  for (const game of games) {
    const key = game.rolls.join("");
    if (!byDigits.has(key) || hasWrongScore(game)) byDigits.set(key, game);
  }
  return Array.from(byDigits, ([key, game]) => (
    <option value={key}>{t(hasWrongScore(game) ? "listed-wrong-game" : "listed-game", factsOf(game))}</option>
  ));
}

export function GameMenu({ games, hasChosen }: { games: ReadGame[]; hasChosen: boolean }): VNode {
  const { rolls, typedRolls, lang } = state.value;
  // A list can have thousands of games, which should not be drawn again at every move.
  const options = useMemo(() => optionsOf(games), [games, lang]);
  return (
    <label class="row">
      {t("many-games", { all: games.length })}
      <select
        value={hasChosen ? rolls.join("") : ""}
        onChange={(event) => update(showGame(digits(event.currentTarget.value), typedRolls))}
      >
        {!hasChosen && (
          <option value="" disabled>
            {t("choose-game")}
          </option>
        )}
        {options}
      </select>
    </label>
  );
}
