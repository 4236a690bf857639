// Where the visitor chooses the game.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { readGames } from "../engine";
import { chooseGame, digits, state, update } from "../state";
import type { Lang, Read } from "../types";
import { t } from "../words";
import { Button, Notice } from "./controls";

const SAMPLES = ["1234123412", "1111111111", "5123455324", "5555555555"].map(digits);
const LONGEST_TEXT = 100_000;
const MOST_OFFERED = 12;

export const read = (text: string, lang: Lang): Read =>
  text.length > LONGEST_TEXT ? { games: [], warnings: [], error: t("huge-rolls") } : readGames(text, lang);
const randomGame = (): number[] => Array.from({ length: 10 }, () => 1 + Math.floor(5 * Math.random()));

export function GameBar(): VNode {
  const { rolls, typedRolls, lang } = state.value;
  const text = typedRolls ?? rolls.join(" ");
  const { games, warnings, error } = useMemo(() => read(text, lang), [text, lang]);
  // Half a game is no mistake while it is still being typed.
  const [isTyping, setTyping] = useState(false);
  const isChosen = (game: number[]): boolean => game.join("") === rolls.join("");
  const onInput = (typed: string): void => {
    const found = read(typed, lang);
    setTyping(true);
    // A game that was chosen from the box stays chosen for as long as it is there.
    const game = found.games.find((it) => typedRolls !== null && isChosen(it)) ?? found.games[0];
    if (game && !found.error) chooseGame(game, typed);
    else update({ typedRolls: typed });
  };
  return (
    <section class="game-bar" aria-label={t("rolls")}>
      <div class="row">
        <label for="rolls">{t("rolls")}</label>
        {/* A hidden copy of the text gives the box its height, whatever changes its width. */}
        <div class="grows" data-text={text.slice(0, 1000)}>
          <textarea
            id="rolls"
            rows={1}
            spellcheck={false}
            autocomplete="off"
            aria-describedby="rolls-said"
            aria-invalid={Boolean(error) && !isTyping}
            value={text}
            onInput={(event) => onInput(event.currentTarget.value)}
            onBlur={() => setTyping(false)}
          />
        </div>
        <div class="row">
          {SAMPLES.map((sample, index) => (
            <Button
              name={`sample-${index + 1}`}
              label={t("sample", { number: index + 1 })}
              action={() => chooseGame(sample)}
            />
          ))}
          <Button name="random" label={t("random")} action={() => chooseGame(randomGame())} />
        </div>
      </div>
      <div id="rolls-said" class="stack">
        {error && (
          <Notice
            tone={isTyping ? "info" : "bad"}
            text={`${error}. ${t("still-showing", { rolls: rolls.join(" ") })}`}
          />
        )}
        {warnings.map((warning) => (
          <Notice tone="info" text={warning} />
        ))}
        {!error && games.length > 1 && (
          <div class="row">
            <span>
              {t(games.length > MOST_OFFERED ? "first-games" : "many-games", {
                all: games.length,
                shown: MOST_OFFERED,
              })}
            </span>
            {games.slice(0, MOST_OFFERED).map((game, index) => (
              <Button
                name={`game-${index}`}
                label={game.join(" ")}
                action={() => chooseGame(game, text)}
                class="mono"
                aria-pressed={isChosen(game)}
              />
            ))}
          </div>
        )}
      </div>
    </section>
  );
}
