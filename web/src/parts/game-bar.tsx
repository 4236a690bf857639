// Where the visitor chooses the game.
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { editedGame, hasGame, read, sizeOfEdit } from "../rolls-text";
import { digits, showGame, state, update } from "../state";
import type { ReadGame } from "../types";
import { t } from "../words";
import { isSameGame } from "../work";
import { Button, Notice } from "./controls";
import { GameMenu, MOST_NOTICES, PostedScores } from "./game-list";
import { Shelf } from "./shelf";

const SAMPLES = ["1234123412", "1111111111", "5123455324", "5555555555"].map(digits);

const randomGame = (): number[] => Array.from({ length: 10 }, () => 1 + Math.floor(5 * Math.random()));

/** The first few of the engine's remarks. The message `moreId` counts the rest. */
function Remarks({ remarks, tone, moreId }: { remarks: string[]; tone: "bad" | "info"; moreId: string }): VNode {
  const count = remarks.length - MOST_NOTICES;
  return (
    <>
      {remarks.slice(0, MOST_NOTICES).map((remark) => (
        <Notice tone={tone} text={remark} />
      ))}
      {count > 0 && <Notice tone={tone} text={t(moreId, { count })} />}
    </>
  );
}

/** `id` is that of the Rolls box. The lesson has two of these bars. */
export function GameBar({ id }: { id: string }): VNode {
  const { rolls, typedRolls, lang, shelf, isWorkSaved } = state.value;
  const text = typedRolls ?? rolls.join(" ");
  const { games, warnings, errors } = useMemo(() => read(text, lang), [text, lang]);
  const showsChosenGame = hasGame(games, rolls);
  const hasOtherGame = games.some((game) => !isSameGame(game.rolls, rolls));
  // Half a game is no mistake while it is still being typed.
  const [isTyping, setTyping] = useState(false);
  const [isShelfOpen, setShelfOpen] = useState(false);
  const bar = useRef<HTMLDivElement>(null);

  // The games of the last text that held the chosen game. An edit passes through texts that cannot be read.
  const listed = useRef<ReadGame[]>([]);
  if (showsChosenGame) listed.current = games;
  else if (games.length === 0) listed.current = [];

  const onInput = (typed: string, inputType: string): void => {
    setTyping(true);
    const { removed, added } = sizeOfEdit(text, typed);
    const wasPasted = added > 1 || inputType === "insertFromPaste";
    const cause = wasPasted || removed > 1 ? "action" : "keystroke";
    const found = read(typed, lang);
    // A game that was chosen from the box stays chosen for as long as it is there. A sample was not chosen from it.
    const wasChosenFromBox = typedRolls !== null;
    const staysChosen = wasChosenFromBox && hasGame(found.games, rolls);
    const game = staysChosen ? rolls : editedGame(wasChosenFromBox ? listed.current : [], found.games, wasPasted);
    update(showGame(game ?? rolls, typed), cause);
  };
  const closeShelf = (): void => {
    setShelfOpen(false);
    bar.current?.querySelector<HTMLElement>("[data-key=shelf]")?.focus();
  };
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
            aria-invalid={errors.length > 0 && !isTyping}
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
        <Remarks remarks={errors} tone={isTyping ? "info" : "bad"} moreId="more-errors" />
        <Remarks remarks={warnings} tone="info" moreId="more-warnings" />
        {!showsChosenGame && <Notice tone="info" text={t("still-showing", { rolls: rolls.join(" ") })} />}
        <PostedScores games={games} />
        {hasOtherGame && <GameMenu games={games} hasChosen={showsChosenGame} />}
      </div>
    </div>
  );
}
