// Moves and pasted games that were replaced, to have again.
import type { VNode } from "preact";
import { Button } from "../parts/controls";
import { type OwnGame, state, update } from "../state";
import { t } from "../words";

function bringBack(game: OwnGame): void {
  update({ ...game, shelf: state.peek().shelf.filter((it) => it !== game), mode: "own", turn: 0, linkFault: null });
}

export function Shelf(): VNode | null {
  const { shelf } = state.value;
  if (!shelf.length) return null;
  return (
    <div class="row shelf" role="group" aria-labelledby="shelf-title">
      <span class="muted" id="shelf-title">
        {t("shelf")}
      </span>
      {shelf.map((game, index) => (
        <Button
          name={`shelf-${index}`}
          label={t(game.pieces.length ? "shelf-play" : "shelf-text", {
            rolls: game.rolls.join(""),
            moves: game.pieces.length,
          })}
          action={() => bringBack(game)}
        />
      ))}
    </div>
  );
}
