// Each placement of the visitor's game, under each naming of its pieces, sorted and packed into its u32.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { bestPlay, keyOf, position } from "../engine";
import { Board, PieceIcon, standing } from "../parts/board";
import { Button, Dice } from "../parts/controls";
import { Steps } from "../parts/stepper";
import { state } from "../state";
import { cellName, t } from "../words";
import { stepOf } from "./chapters";
import { positionOf } from "./prose";

/** Each different order of `names`, their own first. */
function orders(names: string[]): string[][] {
  if (names.length < 2) return [names];
  return [...new Set(names)].flatMap((first) =>
    orders(names.toSpliced(names.indexOf(first), 1)).map((rest) => [first, ...rest]),
  );
}

function Bytes({ title, boxes }: { title: string; boxes: [VNode | string, string | number, string][] }): VNode {
  return (
    <>
      <h3>{title}</h3>
      <div class="bytes">
        {boxes.map(([above, value, below]) => (
          <div>
            <small>{above}</small>
            <b>{value}</b>
            <small>{below}</small>
          </div>
        ))}
      </div>
    </>
  );
}

function Key({ names, turn }: { names: string[]; turn: number }): VNode {
  const [swaps, setSwaps] = useState(0);
  const all = orders(names);
  const order = all[swaps % all.length] ?? names;
  const key = keyOf(order);
  const bytes = [24, 16, 8, 0].map((shift) => [shift, (key >>> shift) & 0xff] as const);
  const sorted = order.toSorted((a, b) => positionOf(a) - positionOf(b));
  return (
    <div class="packing" aria-live="polite">
      <div class="row">
        <Button name="rename" label={t("learn-swap")} action={() => setSwaps(swaps + 1)} />
        <span class="muted">{t("learn-naming", { number: 1 + (swaps % all.length), all: all.length })}</span>
      </div>
      <Bytes
        title={t("learn-by-name")}
        boxes={order.map((name, index) => [<PieceIcon piece={index + 1} />, positionOf(name), cellName(name)])}
      />
      <Bytes title={t("learn-sorted")} boxes={sorted.map((name) => ["", positionOf(name), cellName(name)])} />
      <Bytes
        title={t("learn-packed")}
        boxes={bytes.map(([shift, byte]) => [`${shift + 7}–${shift}`, byte.toString(2).padStart(8, "0"), `= ${byte}`])}
      />
      <p class="key">
        {t("learn-key-is")} <code id="key">{`(0x${key.toString(16).padStart(8, "0")}, ${turn})`}</code>
      </p>
    </div>
  );
}

/** It follows the visitor's own moves if there are any, and else the best play. */
export function Packing(): VNode {
  const { rolls, pieces, lang } = state.value;
  const { moves } = useMemo(
    () => (pieces.length ? position(rolls, pieces, lang).play : bestPlay(rolls, lang)),
    [rolls, pieces],
  );
  const steps = stepOf("key", moves.length, 6);
  const played = moves.slice(0, steps.step);
  return (
    <div class="split" id="packing">
      <div class="stage">
        <Board moves={played} isNumbered />
        <Dice rolls={rolls} turn={steps.step} />
        <Steps {...steps} />
      </div>
      <Key key={steps.step} names={standing(played)} turn={steps.step} />
    </div>
  );
}
