// Where the visitor chooses the game.
import { go, place, SAMPLES } from "./address";
import { button, h, notice, redraw } from "./dom";
import { readGames } from "./engine";
import type { Rolls } from "./types";
import { lang, words } from "./words";

const LONGEST_TEXT = 100_000;
const MOST_OFFERED = 12;

/** What was typed, for as long as the game is the one that it was typed over. */
let typed = { text: "", over: "" };

export function gameBar(onGame: () => void): HTMLElement {
  const w = words();
  const said = h("div", { id: "rolls-said" });
  const field = h("textarea", {
    id: "rolls",
    rows: 1,
    spellcheck: "false",
    autocomplete: "off",
    "aria-describedby": "rolls-said",
  });
  field.value = typed.over === place.rolls.join("") ? typed.text : place.rolls.join(" ");

  const take = (rolls: Rolls): void => {
    if (rolls.join("") !== place.rolls.join("")) {
      go({ rolls, play: place.play && [] });
      onGame();
    }
    typed = { text: field.value, over: rolls.join("") };
  };
  const read = (takesFirst: boolean): void => {
    const isHuge = field.value.length > LONGEST_TEXT;
    const { games, warning, error } = isHuge
      ? { games: [], warning: null, error: w.hugeRolls }
      : readGames(field.value, lang());
    field.setAttribute("aria-invalid", String(Boolean(error)));
    field.rows = Math.min(4, field.value.split("\n", 4).length);
    take(takesFirst && !error && games[0] ? games[0] : place.rolls);
    const offers = games
      .slice(0, MOST_OFFERED)
      .map((game, index) => button(`game-${index}`, game.join(" "), () => take(game), { class: "mono" }));
    redraw(
      said,
      error &&
        h(
          "p",
          { class: "notice bad", role: "status" },
          ...notice("bad", `${error}. ${w.stillShowing(place.rolls.join(" "))}`).childNodes,
        ),
      warning && notice("info", warning),
      !error &&
        games.length > 1 &&
        h("div", { class: "row" }, h("span", {}, w.manyGames(games.length, offers.length)), ...offers),
    );
  };
  const set = (rolls: Rolls): void => {
    field.value = rolls.join(" ");
    read(true);
  };
  field.addEventListener("input", () => read(true));
  read(false);

  const random = (): Rolls => Array.from({ length: 10 }, () => 1 + Math.floor(5 * Math.random()));
  return h(
    "section",
    { class: "game-bar", "aria-label": w.rolls },
    h(
      "div",
      { class: "row" },
      h("label", { for: "rolls" }, w.rolls),
      field,
      h(
        "div",
        { class: "row" },
        ...SAMPLES.map((rolls, index) => button(`sample-${index + 1}`, w.sample(index + 1), () => set(rolls))),
        button("random", w.random, () => set(random())),
      ),
    ),
    said,
  );
}
