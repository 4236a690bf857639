// The board, with pieces that walk. Shape and number tell them apart; colour only helps.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cells } from "../engine";
import type { CellView, MoveView } from "../types";
import { cellName, positionName, t } from "../words";

type Point = Pick<CellView, "x" | "y">;

const RADIUS = 36;
const STEP_MS = 130;
export const PIECES = [1, 2, 3, 4];
const SHAPES = [
  "M-31 0a31 31 0 1 0 62 0a31 31 0 1 0-62 0",
  "M-27-27h54v54h-54z",
  "M0-37 37 0 0 37-37 0z",
  "M-34 0-17-30h34L34 0 17 30h-34z",
];

const at = (name: string): Point => cells().find((cell) => cell.name === name) ?? { x: 0, y: 0 };
const placed = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

const Token = ({ piece }: { piece: number }): VNode => (
  <>
    <path d={SHAPES[piece - 1]} />
    <text y={12}>{piece}</text>
  </>
);

/** A piece, small enough to stand in a line of text. */
export function PieceIcon({ piece }: { piece: number }): VNode {
  return (
    <svg class="icon" viewBox="-40 -40 80 80" role="img" aria-label={t("picture-piece", { piece })}>
      <g class={`piece piece-${piece}`}>
        <Token piece={piece} />
      </g>
    </svg>
  );
}

/** The cell of each piece after these moves. */
export function standing(moves: readonly MoveView[]): string[] {
  return PIECES.map((piece) => moves.findLast((move) => move.piece === piece)?.to ?? "start");
}

/** Start and goal have a tray beside them, and pieces that wrongly share a cell stand apart. */
function spot(piece: number, names: string[]): Point {
  const name = names[piece - 1] ?? "start";
  const { x, y } = at(name);
  if (name === "start") return { x: x - 8 - 66 * (5 - piece), y: y - 30 };
  if (name === "goal") return { x: x + 16 + 70 * piece, y: y - 6 };
  const isShared = names.indexOf(name) !== names.lastIndexOf(name);
  return isShared ? { x: x + (piece % 2 ? -22 : 22), y: y + (piece < 3 ? -16 : 16) } : { x, y };
}

function Arrow({ from, to, kind }: { from: Point; to: Point; kind: string }): VNode {
  const length = Math.hypot(to.x - from.x, to.y - from.y) - RADIUS - 2;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g class={kind} transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}>
      <path d={`M${RADIUS} 0H${length - 14}`} />
      <path class="head" d={`M${length} 0l-16-8v16z`} />
    </g>
  );
}

/** A cell's position, on a tag at its upper right. The tag goes to the upper left where it would hide an arrow. */
function PositionTag({ cell }: { cell: CellView }): VNode {
  const neighbours = cells().filter((other) => other.name === cell.onward || other.onward === cell.name);
  const wouldHideArrow = neighbours.some((other) => other.x > cell.x + 1 && other.y < cell.y - 1);
  // Start and goal are larger than the other cells.
  const distance = cell.points ? 34 : 48;
  return (
    <g class="position" transform={`translate(${wouldHideArrow ? -distance : distance} -38)`}>
      <rect x={-28} y={-16} width={56} height={32} rx={8} />
      <text y={9}>{positionName(cell.name)}</text>
    </g>
  );
}

function Cells({ isNumbered }: { isNumbered: boolean }): VNode {
  return (
    <>
      {cells().map((cell) => (
        <>
          {cell.side !== "goal" && <Arrow from={cell} to={at(cell.onward)} kind="arrow" />}
          {cell.shortcut && <Arrow from={cell} to={at(cell.shortcut)} kind="arrow shortcut" />}
        </>
      ))}
      {cells().map((cell) => (
        <g class={cell.points ? "cell" : "cell end"} style={{ transform: placed(cell) }}>
          <circle r={cell.points ? RADIUS : RADIUS + 5} />
          {cell.shortcut && <circle r={RADIUS - 6} />}
          <text y={cell.points ? 11 : 9}>{cell.points || cellName(cell.name)}</text>
          {isNumbered && <PositionTag cell={cell} />}
        </g>
      ))}
    </>
  );
}

interface PieceProps {
  piece: number;
  moves: readonly MoveView[];
  choose?: (piece: number) => void;
}

function Piece({ piece, moves, choose }: PieceProps): VNode {
  const [names, last] = [standing(moves), moves.at(-1)];
  const to = placed(spot(piece, names));
  const element = useRef<SVGGElement>(null);
  const before = useRef({ to, turns: moves.length });
  useLayoutEffect(() => {
    const { to: from, turns } = before.current;
    before.current = { to, turns: moves.length };
    if (from === to || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const walked = moves.length === turns + 1 && last?.piece === piece ? last.path.slice(0, -1) : [];
    const transform = [from, ...walked.map((cell) => placed(at(cell))), to];
    element.current?.animate({ transform }, { duration: STEP_MS * transform.length, easing: "ease-in-out" });
  });
  return (
    <g
      ref={element}
      class={`piece piece-${piece}`}
      style={{ transform: to }}
      data-cell={names[piece - 1]}
      onClick={() => choose?.(piece)}
    >
      <Token piece={piece} />
    </g>
  );
}

interface BoardProps {
  moves: readonly MoveView[];
  /** By piece, where it could go next. */
  landings?: (string | null)[];
  choose?: (piece: number) => void;
  /** Shows each cell's position, as the solver numbers it. */
  isNumbered?: boolean;
}

export function Board({ moves, landings = [], choose, isNumbered = false }: BoardProps): VNode {
  const last = moves.at(-1);
  const trail = last ? [last.from, ...last.path].map((name) => `${at(name).x},${at(name).y}`) : [];
  const label = t("board-state", {
    cells: standing(moves)
      .map(isNumbered ? positionName : cellName)
      .join(", "),
  });
  return (
    <svg class={choose ? "board playable" : "board"} viewBox="30 34 900 1004" role="img" aria-label={label}>
      <polyline class={`trail piece-${last?.piece}`} points={trail.join(" ")} />
      <Cells isNumbered={isNumbered} />
      {PIECES.map((piece) => (
        <Piece key={piece} piece={piece} moves={moves} choose={choose} />
      ))}
      {landings.map(
        (name, index) =>
          name &&
          landings.indexOf(name) === index && (
            <g class={`piece-${index + 1}`} style={{ transform: placed(at(name)) }} onClick={() => choose?.(index + 1)}>
              <circle class="landing" r={RADIUS + 7} />
              <g class="ghost" transform="translate(34 -34) scale(.68)">
                <Token piece={index + 1} />
              </g>
            </g>
          ),
      )}
      {last && last.marks.length > 0 && (
        <g class="flaw" style={{ transform: placed(at(last.to)) }}>
          <circle r={RADIUS + 18} />
          <circle class="dot" cx={-38} cy={-40} r={20} />
          <text x={-38} y={-29}>
            !
          </text>
        </g>
      )}
    </svg>
  );
}
