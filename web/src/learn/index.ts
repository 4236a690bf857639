// The Learn tab: why the memoized solver is fast, on the visitor's own game.
import memoSource from "../../../src/solver/memo.rs?raw";
import { h, inline } from "../dom";
import { words } from "../words";
import { packing } from "./packing";
import { searchTrees } from "./tree";

function listing(): HTMLElement {
  const parts = memoSource.split(/(\/\/.*|\b(?:fn|let|mut|pub|impl|struct|match|if|for|in|return|use|const)\b)/);
  const styled = parts.map((part, index) =>
    index % 2 ? h("span", { class: part.startsWith("//") ? "comment" : "keyword" }, part) : part,
  );
  return h("pre", { class: "listing", tabindex: 0, lang: "en", role: "region", "aria-label": "memo.rs" }, ...styled);
}

export function learnTab(): HTMLElement {
  const w = words().learn;
  const prose = (texts: readonly string[]): HTMLElement[] => texts.map((text) => h("p", {}, ...inline(text)));
  return h(
    "div",
    { class: "lesson" },
    h(
      "div",
      { class: "stack" },
      h("section", { class: "card stack" }, h("h2", {}, w.treeTitle), ...prose(w.treeText), searchTrees()),
      h("section", { class: "card stack" }, h("h2", {}, w.keyTitle), ...prose(w.keyText), packing()),
      h(
        "section",
        { class: "card stack" },
        h("h2", {}, w.recipeTitle),
        h("ol", {}, ...w.recipe.map((step) => h("li", {}, ...inline(step)))),
      ),
    ),
    h(
      "section",
      { class: "card stack source" },
      h("h2", {}, "memo.rs"),
      h("p", { class: "muted" }, w.sourceText),
      listing(),
    ),
  );
}
