// The Play tab: the best play or the visitor's own, a wrong score's suspects, and the rules.
import { go, place } from "../address";
import { copyButton, h, redraw, segments } from "../dom";
import { bestPlay } from "../engine";
import { stepper } from "../stepper";
import { lang, words } from "../words";
import { ownPlay } from "./own";
import { wrongScore } from "./wrong-score";

export function playTab(): HTMLElement {
  const [w, game] = [words(), h("section", { class: "card stack" })];
  const draw = (): void => {
    const modes = segments(w.mode, { best: w.bestPlay, own: w.ownPlay }, place.play ? "own" : "best", (mode) => {
      go({ play: mode === "own" ? (place.play ?? []) : null });
      draw();
    });
    const link = copyButton("copy-link", w.copyLink, w.copied, () => {
      go({});
      return location.href;
    });
    const best = bestPlay(place.rolls, lang());
    const score = h(
      "p",
      { class: "score" },
      w.bestScore,
      " ",
      h("strong", { id: "best-score" }, String(best.moves.at(-1)?.total)),
    );
    redraw(
      game,
      h("div", { class: "row spread" }, modes, score),
      place.play ? ownPlay(link) : stepper(best, 0, [], [link]),
    );
  };
  draw();
  const rules = h(
    "section",
    { class: "card" },
    h("h2", {}, w.rulesTitle),
    h("ol", {}, ...w.rules.map((rule) => h("li", {}, rule))),
    h("p", { class: "muted" }, w.twinCells),
  );
  return h("div", { class: "stack" }, game, wrongScore(), rules);
}
