// A play as a list of turns, and its picture as a file.
import { pieceIcon } from "./board";
import { button, h, inline } from "./dom";
import type { Move } from "./types";
import { words } from "./words";

/** `choose` makes each turn a button that goes to it. */
export function moveTable(moves: Move[], current: number, choose?: (turn: number) => void): HTMLElement {
  const w = words();
  const rows = moves.flatMap((move) => [
    h(
      "tr",
      { class: move.turn === current ? "current" : move.turn > current ? "ahead" : "" },
      h(
        "th",
        { scope: "row" },
        choose
          ? button(`turn-${move.turn}`, String(move.turn), () => choose(move.turn), {
              "aria-label": w.toTurn(move.turn),
            })
          : String(move.turn),
      ),
      h("td", {}, h("span", { class: "die" }, String(move.roll))),
      h("td", { class: "move" }, pieceIcon(move.piece), h("span", {}, `${move.from} → ${move.to}`)),
      h("td", { class: "number" }, `+${move.points}`),
      h("td", { class: "number" }, String(move.total)),
    ),
    ...move.marks.map((mark) => h("tr", { class: "mark" }, h("td"), h("td", { colspan: 4 }, ...inline(mark)))),
  ]);
  const names = w.moveColumns.map((name, index) => h("th", { scope: "col", class: index > 2 ? "number" : "" }, name));
  return h("table", { class: "moves" }, h("thead", {}, h("tr", {}, ...names)), h("tbody", {}, ...rows));
}

function download(blob: Blob, name: string): void {
  const address = URL.createObjectURL(blob);
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

async function asPng(picture: Blob): Promise<Blob | null> {
  const image = h("img", { src: URL.createObjectURL(picture) });
  await image.decode();
  const canvas = h("canvas", { width: 2 * image.naturalWidth, height: 2 * image.naturalHeight });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

export function saveButtons(picture: string, moves: Move[]): HTMLElement[] {
  const blob = new Blob([picture], { type: "image/svg+xml" });
  const name = `yut-${moves.map((move) => move.roll).join("")}`;
  return [
    button("save-svg", words().saveSvg, () => download(blob, `${name}.svg`)),
    button("save-png", words().savePng, () => asPng(blob).then((png) => png && download(png, `${name}.png`))),
  ];
}
