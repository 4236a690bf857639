// "My program says 173."
import { place } from "../address";
import { h, notice, redraw } from "../dom";
import { suspects } from "../engine";
import { report } from "../report";
import { lang, words } from "../words";

let typed = "";
/** The game that the typed score was asked about. */
let askedOf = "";

export function wrongScore(): HTMLElement {
  const [w, result] = [words(), h("div", { id: "suspects", "aria-live": "polite" })];
  const field = h("input", {
    id: "got",
    inputmode: "numeric",
    size: 6,
    autocomplete: "off",
    value: typed,
    input: () => (typed = field.value),
  });
  const ask = (event?: Event): void => {
    event?.preventDefault();
    askedOf = place.rolls.join("");
    const score = typed.normalize("NFKC").trim();
    redraw(
      result,
      /^-?\d{1,9}$/.test(score) ? report(suspects(place.rolls, Number(score), lang())) : notice("bad", w.notAScore),
    );
  };
  if (askedOf === place.rolls.join("")) ask();
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, w.wrongScoreTitle),
    h(
      "form",
      { class: "row", submit: ask },
      h("label", { for: "got" }, w.myProgramSays),
      field,
      h("button", { class: "primary" }, w.why),
    ),
    result,
  );
}
