// The lesson's text, and how it writes a state.
import type { VNode } from "preact";
import { positionOf } from "../engine";
import { standing } from "../parts/board";
import { Inline } from "../parts/controls";
import type { MoveView } from "../types";
import { t } from "../words";

type Args = Record<string, string | number>;

/** A message with a paragraph to each line. */
export function Prose({ id, args }: { id: string; args?: Args }): VNode {
  const lines = t(id, args).split("\n");
  return (
    <>
      {lines.map((text) => (
        <p>
          <Inline text={text} />
        </p>
      ))}
    </>
  );
}

/** A message with an item of a list to each line. */
export function List({ id, args }: { id: string; args?: Args }): VNode {
  const lines = t(id, args).split("\n");
  return (
    <ul>
      {lines.map((text) => (
        <li>
          <Inline text={text} />
        </li>
      ))}
    </ul>
  );
}

/** The placement after these moves, as in `[3, 1, 0, 0]`. */
export const placementText = (moves: readonly MoveView[]): string => `[${standing(moves).map(positionOf).join(", ")}]`;

/** The state after these moves, as the Python solver's key has it. */
export function keyText(moves: readonly MoveView[], sorts: boolean): string {
  const positions = standing(moves).map(positionOf);
  return `((${(sorts ? positions.toSorted((a, b) => a - b) : positions).join(", ")}), ${moves.length})`;
}
