// One of the engine's reports, as elements.
import { type Child, copyButton, h, inline } from "./dom";
import { stepper } from "./stepper";
import type { Block, Shown } from "./types";
import { words } from "./words";

/** The table of a play has this many columns or more. The board takes its place. */
const PLAY_COLUMNS = 8;

function element(block: Block): Child {
  switch (block.kind) {
    case "paragraph":
      return h(
        "p",
        { class: block.lead && `lead ${block.tone}` },
        block.lead && h("strong", {}, ...inline(block.lead)),
        ...inline(block.text),
      );
    case "fields":
      return h(
        "dl",
        {},
        ...block.fields.flatMap(([label, text]) => [h("dt", {}, label), h("dd", {}, ...inline(text))]),
      );
    case "list":
      return h("ul", {}, ...block.items.map((item) => h("li", {}, ...inline(item))));
    case "quote":
      return h("pre", { tabindex: 0 }, block.lines.join("\n"));
    case "table":
      return h(
        "table",
        {},
        h("thead", {}, h("tr", {}, ...block.columns.map(({ name }) => h("th", { scope: "col" }, name)))),
        h("tbody", {}, ...block.rows.map(({ cells }) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell))))),
      );
    case "gap":
      return null;
  }
}

/** `caveats` are the page's own remarks, which a copy of the report must not lose. */
export function report({ doc, markdown, play }: Shown, caveats: string[] = []): HTMLElement {
  const blocks = doc.map((block) => {
    if (block.kind !== "table" || block.columns.length < PLAY_COLUMNS || !play) return element(block);
    return stepper(play, play.moves.find((move) => move.marks.length)?.turn ?? play.moves.length);
  });
  const copy = copyButton("copy-report", words().copyReport, words().copied, () => [...caveats, markdown].join("\n\n"));
  return h("div", { class: "report" }, ...blocks, h("div", { class: "row" }, copy));
}
