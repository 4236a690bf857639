// Each placement of the visitor's game, with its pieces numbered in any order, sorted and packed into its u32.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { bestPlay, keyOf, position, positionOf } from "../engine";
import { Board, PieceIcon, PIECES, standing } from "../parts/board";
import { Button, Dice, Segments } from "../parts/controls";
import { Steps } from "../parts/stepper";
import { state } from "../state";
import type { MoveView } from "../types";
import { positionName, t } from "../words";
import { stepOf } from "./chapters";

/** The turn that the stepper opens on. By then several pieces are usually on the board. */
const FIRST_TURN_SHOWN = 6;

/** Each order of `items`, their own first. */
function permutations(items: number[]): number[][] {
  if (items.length < 2) return [items];
  return items.flatMap((first, index) => permutations(items.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}

/** The same moves with the pieces numbered in each way that gives a different placement. */
function renumberings(moves: MoveView[]): MoveView[][] {
  const byPlacement = new Map<string, MoveView[]>();
  for (const numbers of permutations(PIECES)) {
    const renumbered = moves.map((move) => ({ ...move, piece: numbers.indexOf(move.piece) + 1 }));
    const placement = standing(renumbered).join();
    if (!byPlacement.has(placement)) byPlacement.set(placement, renumbered);
  }
  return [...byPlacement.values()];
}

function Bytes({ title, boxes }: { title: string; boxes: [VNode | string, string | number, string][] }): VNode {
  return (
    <>
      <h3>{title}</h3>
      <div class="bytes">
        {boxes.map(([above, value, below]) => (
          <div>
            {above && <small>{above}</small>}
            <b>{value}</b>
            {below && <small>{below}</small>}
          </div>
        ))}
      </div>
    </>
  );
}

/** `cells` has the name of each piece's cell. */
function Key({ cells, turn }: { cells: string[]; turn: number }): VNode {
  const key = keyOf(cells);
  const bytes = [24, 16, 8, 0].map((shift) => [shift, (key >>> shift) & 0xff] as const);
  const sorted = cells.toSorted((a, b) => positionOf(a) - positionOf(b));
  return (
    <>
      <Bytes
        title={t("learn-by-piece")}
        boxes={cells.map((cell, index) => [<PieceIcon piece={index + 1} />, positionName(cell), ""])}
      />
      <Bytes title={t("learn-sorted")} boxes={sorted.map((cell) => ["", positionName(cell), ""])} />
      <Bytes
        title={t("learn-packed")}
        boxes={bytes.map(([shift, byte]) => [
          t("learn-bits", { high: shift + 7, low: shift }),
          byte.toString(2).padStart(8, "0"),
          `= ${byte}`,
        ])}
      />
      <p class="key">
        {t("learn-key-is")} <code id="key">{`(0x${key.toString(16).padStart(8, "0")}, ${turn})`}</code>
      </p>
    </>
  );
}

/** The figure, which follows `moves`. */
function Figure({ moves }: { moves: MoveView[] }): VNode {
  const { rolls } = state.value;
  const steps = stepOf("key", moves.length, FIRST_TURN_SHOWN);
  const numberings = useMemo(() => renumberings(moves.slice(0, steps.step)), [moves, steps.step]);
  // A swap belongs to one placement. Another turn or game begins with the pieces' own numbers again.
  const [swapped, setSwapped] = useState({ numberings, index: 0 });
  const index = swapped.numberings === numberings ? swapped.index : 0;
  const swap = (): void => setSwapped({ numberings, index: (index + 1) % numberings.length });
  const played = numberings[index] ?? [];
  return (
    <div class="split" id="packing">
      <div class="stage">
        <Board moves={played} isNumbered />
        <Dice rolls={rolls} turn={steps.step} />
        <Steps key={rolls.join("")} {...steps} />
      </div>
      <div class="packing" aria-live="polite">
        <div class="row swap">
          <Button name="rename" label={t("learn-swap")} action={numberings.length > 1 && swap} />
          <span class="muted">{t("learn-numbering", { number: index + 1, all: numberings.length })}</span>
        </div>
        <Key cells={standing(played)} turn={steps.step} />
      </div>
    </div>
  );
}

/** It follows the best play, unless the visitor has moves of their own and chooses those. */
export function Packing(): VNode {
  const { rolls, pieces, lang } = state.value;
  const [chosen, choose] = useState("best");
  const hasOwnMoves = pieces.length > 0;
  const followsOwn = hasOwnMoves && chosen === "own";
  const { moves } = useMemo(
    () => (followsOwn ? position(rolls, pieces, lang).play : bestPlay(rolls, lang)),
    [rolls, pieces, followsOwn],
  );
  const labels = { best: t("best-play"), own: t("learn-own-moves") };
  return (
    <>
      {hasOwnMoves && <Segments name={t("whose-play")} labels={labels} current={chosen} choose={choose} />}
      <Figure moves={moves} />
    </>
  );
}
