// The board, with pieces that walk. Shape and number tell them apart; colour only helps.
import { svg } from "./dom";
import { cells } from "./engine";
import type { Cell, Move } from "./types";
import { words } from "./words";

type Point = Pick<Cell, "x" | "y">;

const RADIUS = 36;
const STEP_MS = 130;
const PIECES = [1, 2, 3, 4];
const SHAPES = [
  "M-31 0a31 31 0 1 0 62 0a31 31 0 1 0-62 0",
  "M-27-27h54v54h-54z",
  "M0-37 37 0 0 37-37 0z",
  "M-34 0-17-30h34L34 0 17 30h-34z",
];

function token(piece: number, className: string): SVGGElement {
  return svg(
    "g",
    { class: `${className} piece-${piece}` },
    svg("path", { d: SHAPES[piece - 1] }),
    svg("text", { y: 12 }, String(piece)),
  );
}

/** A piece, small enough to stand in a line of text. */
export function pieceIcon(piece: number): SVGSVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "-40 -40 80 80", role: "img", "aria-label": words().piece(piece) },
    token(piece, "piece"),
  );
}

/** The cell of each piece after these moves. */
export function standing(moves: Move[]): string[] {
  return PIECES.map((piece) => moves.findLast((move) => move.piece === piece)?.to ?? "start");
}

function arrow(from: Point, to: Point, className: string): SVGElement {
  const length = Math.hypot(to.x - from.x, to.y - from.y) - RADIUS - 2;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: className, transform: `translate(${from.x} ${from.y}) rotate(${degrees})` },
    svg("path", { d: `M${RADIUS} 0H${length - 14}` }),
    svg("path", { class: "head", d: `M${length} 0l-16-8v16z` }),
  );
}

export class Board {
  readonly element: SVGSVGElement;
  private readonly cells = new Map(cells().map((cell) => [cell.name, cell]));
  private readonly pieces = PIECES.map((piece) => token(piece, "piece"));
  private readonly trail = svg("g");
  private readonly overlay = svg("g");
  private turns = -1;

  constructor(onPiece?: (piece: number) => void) {
    const all = [...this.cells.values()];
    const arrows = all.flatMap((cell) => [
      cell.name !== "goal" && arrow(cell, this.at(cell.onward), "arrow"),
      cell.shortcut && arrow(cell, this.at(cell.shortcut), "arrow shortcut"),
    ]);
    const label = (cell: Cell): string =>
      cell.points ? String(cell.points) : cell.name === "start" ? words().start : words().goal;
    const discs = all.map((cell) =>
      svg(
        "g",
        { class: cell.points ? "cell" : "cell end", transform: `translate(${cell.x} ${cell.y})` },
        svg("circle", { r: cell.points ? RADIUS : RADIUS + 5 }),
        cell.shortcut && svg("circle", { r: RADIUS - 6 }),
        svg("text", { y: cell.points ? 11 : 9 }, label(cell)),
      ),
    );
    if (onPiece) this.pieces.forEach((piece, index) => piece.addEventListener("click", () => onPiece(index + 1)));
    const className = onPiece ? "board playable" : "board";
    this.element = svg(
      "svg",
      { class: className, viewBox: "30 34 900 1004", role: "img" },
      this.trail,
      ...arrows,
      ...discs,
      ...this.pieces,
      this.overlay,
    );
  }

  private at(name: string): Point {
    return this.cells.get(name) ?? { x: 0, y: 0 };
  }

  /** Start and goal have a tray beside them, and pieces that wrongly share a cell stand apart. */
  private spot(piece: number, name: string, isShared = false): Point {
    const { x, y } = this.at(name);
    if (name === "start") return { x: x - 12 - 66 * (5 - piece) + 4, y: y - 30 };
    if (name === "goal") return { x: x + 16 + 70 * piece, y: y - 6 };
    return isShared ? { x: x + (piece % 2 ? -22 : 22), y: y + (piece < 3 ? -16 : 16) } : { x, y };
  }

  /** The board after `moves`. `landings` has, by piece, where it could go next. */
  show(moves: Move[], landings: (string | null)[] = []): void {
    const [names, last] = [standing(moves), moves.at(-1)];
    const transform = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;
    const mayMove = this.turns >= 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.pieces.forEach((element, index) => {
      const name = names[index] ?? "start";
      const [from, to] = [
        element.style.transform,
        transform(this.spot(index + 1, name, names.indexOf(name) !== names.lastIndexOf(name))),
      ];
      element.style.transform = to;
      element.dataset["cell"] = name;
      if (!mayMove || from === to) return;
      const walked = moves.length === this.turns + 1 && last?.piece === index + 1 ? last.path.slice(0, -1) : [];
      const frames = [from, ...walked.map((cell) => transform(this.at(cell))), to];
      element.animate({ transform: frames }, { duration: STEP_MS * frames.length, easing: "ease-in-out" });
    });
    this.turns = moves.length;

    const points = last ? [last.from, ...last.path].map((name) => `${this.at(name).x},${this.at(name).y}`) : [];
    this.trail.replaceChildren(svg("polyline", { class: `trail piece-${last?.piece}`, points: points.join(" ") }));
    const ghosts = landings.flatMap((name, index) => {
      if (!name || landings.indexOf(name) < index) return [];
      const [{ x, y }, ghost] = [this.at(name), token(index + 1, "ghost")];
      ghost.setAttribute("transform", `translate(${x + 34} ${y - 34}) scale(.68)`);
      return [svg("circle", { class: `landing piece-${index + 1}`, cx: x, cy: y, r: RADIUS + 7 }), ghost];
    });
    const flawed = last?.marks.length ? this.at(last.to) : null;
    const flag =
      flawed &&
      svg(
        "g",
        { class: "flaw", transform: `translate(${flawed.x} ${flawed.y})` },
        svg("circle", { r: RADIUS + 18 }),
        svg("circle", { class: "dot", cx: -38, cy: -40, r: 20 }),
        svg("text", { x: -38, y: -29 }, "!"),
      );
    this.overlay.replaceChildren(...ghosts, ...(flag ? [flag] : []));
    this.element.setAttribute("aria-label", words().boardState(names));
  }
}
