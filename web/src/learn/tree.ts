// The search tree, turn by turn, with sorting and the cache as switches.
import { place } from "../address";
import { h, redraw, svg } from "../dom";
import { searchTree } from "../engine";
import type { Trace } from "../types";
import { count, words } from "../words";

const [WIDTH, ROW] = [1000, 10];
const view = { sorts: false, caches: false, turns: 10 };

const total = (trace: Trace, turns: number): number =>
  trace.turns.slice(0, turns + 1).reduce((sum, turn) => sum + turn.nodes, 0);

/** Ends of branches are evenly spaced, and a parent stands midway over its children. */
function layOut(nodes: Trace["tree"]): { edges: string; hits: string; fresh: string } {
  const isEnd = (index: number): boolean => (nodes[index + 1]?.turn ?? 0) <= (nodes[index]?.turn ?? 0);
  const gap = WIDTH / nodes.filter((_, index) => isEnd(index)).length;
  const paths = { edges: "", hits: "", fresh: "" };
  let [next, ends] = [0, 0];
  const visit = (): number => {
    const { turn, hit } = nodes[next++] ?? { turn: 0, hit: false };
    const children: number[] = [];
    while (nodes[next]?.turn === turn + 1) children.push(visit());
    const x = children.length ? ((children[0] ?? 0) + (children.at(-1) ?? 0)) / 2 : (ends++ + 0.5) * gap;
    const y = (turn + 0.5) * ROW;
    for (const child of children) paths.edges += `M${x.toFixed(1)} ${y}L${child.toFixed(1)} ${y + ROW}`;
    // A hit is a stop sign across its branch, so that it differs in shape too.
    if (hit) paths.hits += `M${x.toFixed(1)} ${y - 0.6}v2.6`;
    else if (gap > 6) paths.fresh += `M${x.toFixed(1)} ${y}h0.01`;
    return x;
  };
  visit();
  return paths;
}

function picture(trace: Trace): HTMLElement {
  const w = words().learn;
  const nodes = trace.tree.filter((node) => node.turn <= view.turns);
  const drawn = Math.max(...nodes.map((node) => node.turn));
  const { edges, hits, fresh } = layOut(nodes);
  const crowd =
    view.turns > drawn &&
    svg("rect", { class: "crowd", y: (drawn + 0.5) * ROW, width: WIDTH, height: (view.turns - drawn + 0.5) * ROW });
  const tree = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${11 * ROW}`, preserveAspectRatio: "none", role: "img", "aria-label": w.treeLabel },
    crowd,
    svg("path", { class: "edges", d: edges }),
    svg("path", { class: "fresh", d: fresh }),
    svg("path", { class: "hits", d: hits }),
  );
  const column = (className: string, head: string, text: (turn: number) => string): HTMLElement =>
    h(
      "div",
      { class: className },
      h("b", {}, head),
      ...trace.turns.map((_, turn) => h("span", {}, turn <= view.turns ? text(turn) : "")),
    );
  const tooMany =
    crowd && h("span", { class: "too-many", style: `top: ${((drawn + view.turns + 1.5) / 22) * 100}%` }, w.tooMany);
  return h(
    "div",
    { class: "tree" },
    column("turns", w.turn, (turn) => (turn ? String(turn) : "–")),
    h("div", { class: "canvas" }, tree, tooMany),
    column("counts", w.nodes, (turn) => count(trace.turns[turn]?.nodes ?? 0)),
    column("counts hit-counts", w.hits, (turn) => (trace.turns[turn]?.hits ? count(trace.turns[turn].hits) : "")),
  );
}

export function searchTrees(): HTMLElement {
  const w = words().learn;
  const traces = [0, 1, 2, 3].map((mode) => searchTree(place.rolls, mode % 2 === 1, mode > 1));
  const [figure, said, bars] = [h("div"), h("p", { class: "status", role: "status" }), h("div", { class: "bars" })];
  const draw = (): void => {
    const mode = Number(view.sorts) + 2 * Number(view.caches);
    const totals = traces.map((trace) => total(trace, view.turns));
    const [plain = 1, now = 1] = [totals[0], totals[mode]];
    redraw(figure, traces[mode] && picture(traces[mode]));
    said.textContent = `${w.summary(count(now), view.turns, mode > 0 ? (plain / now).toFixed(plain < 10 * now ? 1 : 0) : "")} ${w.modeText[mode]}`;
    redraw(
      bars,
      ...totals.flatMap((nodes, index) => [
        h("span", { class: index === mode ? "on" : "" }, w.modes[index]),
        h("span", { class: "bar" }, h("i", { style: `width: ${(100 * nodes) / plain}%` })),
        h("span", { class: index === mode ? "number on" : "number", "data-total": index }, count(nodes)),
      ]),
    );
  };
  const toggle = (name: "sorts" | "caches", label: string): HTMLElement => {
    const box = h("input", {
      type: "checkbox",
      id: name,
      checked: view[name],
      change: () => {
        view[name] = box.checked;
        draw();
      },
    });
    return h("label", { class: "switch" }, box, label);
  };
  const slider = h("input", {
    type: "range",
    id: "turns",
    min: 1,
    max: 10,
    value: view.turns,
    input: () => {
      view.turns = slider.valueAsNumber;
      draw();
    },
  });
  draw();
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "row" },
      toggle("sorts", w.sort),
      toggle("caches", w.cache),
      h("label", { class: "row" }, w.turnsShown, slider),
    ),
    figure,
    h("p", { class: "muted" }, w.legend),
    said,
    bars,
  );
}
