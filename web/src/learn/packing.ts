// A placement from the visitor's game, sorted and packed into its u32.
import { place } from "../address";
import { pieceIcon, standing } from "../board";
import { button, h, redraw } from "../dom";
import { bestPlay, cells, pack } from "../engine";
import { lang, words } from "../words";

let turn = 5;

export function packing(): HTMLElement {
  const [w, names, moves] = [words().learn, cells().map((cell) => cell.name), bestPlay(place.rolls, lang()).moves];
  const steps = h("div", { class: "packing", "aria-live": "polite" });
  let order = [0, 1, 2, 3];

  const draw = (): void => {
    const cellsNow = standing(moves.slice(0, turn));
    const positions = order.map((piece) => names.indexOf(cellsNow[piece] ?? "start"));
    const key = pack(positions);
    const sorted = [0, 8, 16, 24].map((shift) => (key >>> shift) & 0xff);
    const step = (title: string, boxes: HTMLElement[]): HTMLElement[] => [
      h("h3", {}, title),
      h("div", { class: "bytes" }, ...boxes),
    ];
    const box = (top: Node | string, value: string, below: string): HTMLElement =>
      h("div", {}, h("small", {}, top), h("b", {}, value), h("small", {}, below));
    redraw(
      steps,
      ...step(
        w.placed(turn),
        positions.map((position, index) => box(pieceIcon(index + 1), String(position), names[position] ?? "")),
      ),
      ...step(
        w.sorted,
        sorted.map((position) => box("", String(position), names[position] ?? "")),
      ),
      ...step(
        w.packed,
        sorted
          .map((position, byte) =>
            box(`${8 * byte + 7}–${8 * byte}`, position.toString(2).padStart(8, "0"), `= ${position}`),
          )
          .toReversed(),
      ),
      h(
        "p",
        { class: "key" },
        w.key,
        " ",
        h("code", { id: "key" }, `(0x${key.toString(16).padStart(8, "0")}, ${turn})`),
      ),
    );
  };
  const rename = (): void => {
    const other = 1 + Math.floor(3 * Math.random());
    order = order.map((_, index) => order[index === 0 ? other : index === other ? 0 : index] ?? 0).toReversed();
    draw();
  };
  const slider = h("input", {
    type: "range",
    id: "key-turn",
    min: 0,
    max: 9,
    value: turn,
    input: () => {
      turn = slider.valueAsNumber;
      draw();
    },
  });
  draw();
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "row" }, h("label", { class: "row" }, w.turn, slider), button("rename", w.rename, rename)),
    steps,
  );
}
