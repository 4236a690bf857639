// Where the visitor chooses the game.
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Rolls } from "../engine";
import { editedGame, hasGame, read, sizeOfEdit, wrongClaims } from "../rolls-text";
import { digits, showGame, state, update } from "../state";
import { t } from "../words";
import { isSameGame } from "../work";
import { Button, Notice } from "./controls";
import { Shelf } from "./shelf";

const SAMPLES = ["1234123412", "1111111111", "5123455324", "5555555555"].map(digits);
/** The most games of a list that get a button. More would push the board off the screen. */
const MOST_OFFERED = 12;
/** The most wrong scores in a list that get a notice each, for the same reason. */
const MOST_CLAIMS = 3;

const randomGame = (): number[] => Array.from({ length: 10 }, () => 1 + Math.floor(5 * Math.random()));

function WrongClaims({ text }: { text: string }): VNode {
  const { lang } = state.value;
  const claims = useMemo(() => wrongClaims(text, lang), [text]);
  const more = claims.length - MOST_CLAIMS;
  return (
    <>
      {claims.slice(0, MOST_CLAIMS).map(({ rolls, claimed, best }) => (
        <Notice tone="info" text={t("wrong-claim", { rolls: rolls.join(" "), claimed, best })} />
      ))}
      {more > 0 && <Notice tone="info" text={t("more-wrong-claims", { count: more })} />}
    </>
  );
}

function GameButtons({ games }: { games: Rolls[] }): VNode {
  const { rolls, typedRolls } = state.value;
  return (
    <div class="row">
      <span>
        {t(games.length > MOST_OFFERED ? "first-games" : "many-games", { all: games.length, shown: MOST_OFFERED })}
      </span>
      {games.slice(0, MOST_OFFERED).map((game, index) => (
        <Button
          name={`game-${index}`}
          label={game.join(" ")}
          action={() => update(showGame(game, typedRolls))}
          class="mono"
          aria-pressed={isSameGame(game, rolls)}
        />
      ))}
    </div>
  );
}

/** `id` is that of the Rolls box. The lesson has two of these bars. */
export function GameBar({ id }: { id: string }): VNode {
  const { rolls, typedRolls, lang, shelf, isWorkSaved } = state.value;
  const text = typedRolls ?? rolls.join(" ");
  const { games, warnings, error } = useMemo(() => read(text, lang), [text, lang]);
  const showsChosenGame = !error && hasGame(games, rolls);
  // Half a game is no mistake while it is still being typed.
  const [isTyping, setTyping] = useState(false);
  const [isShelfOpen, setShelfOpen] = useState(false);
  const bar = useRef<HTMLDivElement>(null);

  // The games of the last text that held the chosen game. An edit passes through texts that cannot be read.
  const listed = useRef<Rolls[]>([]);
  if (showsChosenGame) listed.current = games;
  else if (games.length === 0) listed.current = [];

  const onInput = (typed: string, inputType: string): void => {
    setTyping(true);
    const { removed, added } = sizeOfEdit(text, typed);
    const wasPasted = added > 1 || inputType === "insertFromPaste";
    const cause = wasPasted || removed > 1 ? "action" : "keystroke";
    const found = read(typed, lang);
    if (found.error) return update({ typedRolls: typed }, cause);
    // A game that was chosen from the box stays chosen for as long as it is there.
    const staysChosen = typedRolls !== null && hasGame(found.games, rolls);
    const game = staysChosen ? rolls : editedGame(listed.current, found.games, wasPasted);
    update(showGame(game ?? rolls, typed), cause);
  };
  const closeShelf = (): void => {
    setShelfOpen(false);
    bar.current?.querySelector<HTMLElement>("[data-key=shelf]")?.focus();
  };
  const stillShowing = t("still-showing", { rolls: rolls.join(" ") });
  return (
    <div class="game-bar" role="group" aria-label={t("rolls")} ref={bar}>
      <div class="row">
        <label for={id}>{t("rolls")}</label>
        {/* A hidden copy of the text gives the box its height, whatever changes its width. */}
        <div class="grows" data-text={text.slice(0, 1000)}>
          <textarea
            id={id}
            rows={1}
            spellcheck={false}
            autocomplete="off"
            aria-describedby={`${id}-said`}
            aria-invalid={Boolean(error) && !isTyping}
            value={text}
            onInput={(event) => onInput(event.currentTarget.value, event.inputType)}
            onBlur={() => setTyping(false)}
          />
        </div>
        <div class="row">
          {SAMPLES.map((sample, index) => (
            <Button
              name={`sample-${index + 1}`}
              label={t("sample", { number: index + 1 })}
              action={() => update(showGame(sample))}
            />
          ))}
          <Button name="random" label={t("random")} action={() => update(showGame(randomGame()))} />
          <Button
            name="shelf"
            label={t("shelf", { count: shelf.length })}
            action={() => setShelfOpen(!isShelfOpen)}
            aria-expanded={isShelfOpen}
          />
        </div>
      </div>
      {isShelfOpen && <Shelf id={`${id}-shelf`} close={closeShelf} />}
      <div id={`${id}-said`} class="stack said">
        {!isWorkSaved && <Notice tone="bad" text={t("work-not-saved")} />}
        {error && <Notice tone={isTyping ? "info" : "bad"} text={`${error}. ${stillShowing}`} />}
        {!error && !showsChosenGame && <Notice tone="info" text={stillShowing} />}
        {warnings.map((warning) => (
          <Notice tone="info" text={warning} />
        ))}
        {!error && <WrongClaims text={text} />}
        {!error && (games.length > 1 || !showsChosenGame) && <GameButtons games={games} />}
      </div>
    </div>
  );
}
