// A finished play on the board, to step through.
import { Board } from "./board";
import { button, type Child, h, redraw } from "./dom";
import { moveTable, saveButtons } from "./moves";
import type { Play } from "./types";
import { words } from "./words";

const AUTO_STEP_MS = 1000;

export function stepper(
  { moves, svg }: Play,
  firstTurn: number,
  above: Child[] = [],
  tools: Child[] = [],
): HTMLElement {
  const [w, board, controls, table] = [words(), new Board(), h("div", { class: "row steps" }), h("div")];
  const status = h("p", { class: "status", role: "status" });
  let [turn, timer] = [firstTurn, 0];

  const show = (next: number, keepsPlaying = false): void => {
    turn = Math.max(0, Math.min(moves.length, next));
    clearTimeout(timer);
    timer =
      keepsPlaying && turn < moves.length
        ? window.setTimeout(() => show(turn + 1, board.element.isConnected), AUTO_STEP_MS)
        : 0;
    board.show(moves.slice(0, turn));
    const move = moves[turn - 1];
    status.textContent = move ? w.turnStatus(move) : w.beforeFirstTurn;
    redraw(
      controls,
      button("first", "|◀", turn > 0 && (() => show(0)), { "aria-label": w.first }),
      button("back", `◀ ${w.back}`, turn > 0 && (() => show(turn - 1))),
      button(
        "auto",
        timer ? w.pause : w.autoPlay,
        () => (timer ? show(turn) : show(turn < moves.length ? turn + 1 : 0, true)),
        { class: "primary" },
      ),
      button("next", `${w.next} ▶`, turn < moves.length && (() => show(turn + 1))),
      button("last", "▶|", turn < moves.length && (() => show(moves.length)), { "aria-label": w.last }),
    );
    redraw(table, moveTable(moves, turn, show));
  };
  const onKey = (event: Event): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[(event as KeyboardEvent).key];
    if (step) show(turn + step);
  };
  show(turn);
  return h(
    "div",
    { class: "split stepper", keydown: onKey },
    h("div", { class: "stage" }, board.element, controls, status),
    h("div", { class: "stack" }, ...above, table, h("div", { class: "row" }, ...saveButtons(svg, moves), ...tools)),
  );
}
