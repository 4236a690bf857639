// The first cells of the board in a straight line. On a phone it takes the place of the board, which is too tall.
import type { VNode } from "preact";
import { cells } from "../engine";
import { PieceIcon, PIECES, standing } from "../parts/board";
import type { MoveView } from "../types";
import { positionName } from "../words";

/** `last` is the position of the last cell that is drawn. */
export function Track({ moves, last }: { moves: readonly MoveView[]; last: number }): VNode {
  const names = standing(moves);
  const piecesOn = (name: string): number[] => PIECES.filter((piece) => names[piece - 1] === name);
  return (
    <div class="track">
      {cells()
        .slice(0, last + 1)
        .map(({ name, points }) => (
          <div>
            <b>{positionName(name)}</b>
            {points > 0 && <span class="points">+{points}</span>}
            {piecesOn(name).map((piece) => (
              <PieceIcon piece={piece} />
            ))}
          </div>
        ))}
    </div>
  );
}
