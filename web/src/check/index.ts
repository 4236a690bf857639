// The Check tab.
import { h, redraw, segments } from "../dom";
import { load, save } from "../storage";
import { words } from "../words";
import { byCode } from "./by-code";
import { byHand } from "./by-hand";

export function checkTab(): HTMLElement {
  const tab = h("div", { class: "stack" });
  const draw = (way: string): void => {
    const w = words().check;
    save("way", way);
    const ways = segments(w.way, { code: w.byCode, hand: w.byHand }, way === "hand" ? "hand" : "code", draw);
    redraw(tab, h("p", { class: "intro" }, w.intro), ways, ...(way === "hand" ? byHand() : byCode()));
  };
  draw(load("way", "code"));
  return tab;
}
