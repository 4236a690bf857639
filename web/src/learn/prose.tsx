// The lesson's building blocks.
import type { ComponentChildren, VNode } from "preact";
import { cells } from "../engine";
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

export function Chapter({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card stack lesson">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export const positionOf = (name: string): number => cells().findIndex((cell) => cell.name === name);

/** The state after these moves, as the Python solver's key has it. */
export function keyText(moves: readonly MoveView[]): string {
  const sorted = standing(moves)
    .map(positionOf)
    .toSorted((a, b) => a - b);
  return `(${moves.length}, (${sorted.join(", ")}))`;
}
