// The game, the play and the tab, kept in the address so that a link shares them. Never any code.
import { position } from "./engine";
import type { Rolls } from "./types";
import { lang, words } from "./words";

export const TABS = ["play", "learn", "check"] as const;
export type Tab = (typeof TABS)[number];

export const SAMPLES: Rolls[] = ["1234123412", "1111111111", "5123455324", "5555555555"].map(digits);

interface Place {
  tab: Tab;
  rolls: Rolls;
  /** The visitor's own choice of pieces; null while the best play is shown. */
  play: Rolls | null;
  /** What was wrong with the link. */
  fault: (() => string) | null;
}

export const place: Place = { tab: "play", rolls: digits("5123455324"), play: null, fault: null };

function digits(text: string): number[] {
  return Array.from(text, Number);
}

export function readAddress(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [rolls, play] = [fields.get("rolls"), fields.get("play")];
  Object.assign(place, { tab: TABS.find((tab) => tab === fields.get("tab")) ?? "play", play: null, fault: null });
  if (rolls === null ? location.hash.length > 1 && !fields.has("tab") : !/^[1-5]{10}$/.test(rolls)) {
    place.fault = () => words().brokenLink;
    return;
  }
  place.rolls = rolls === null ? place.rolls : digits(rolls);
  if (play === null) return;
  if (!/^[1-4]{0,10}$/.test(play)) {
    place.fault = () => words().brokenPlay;
    return;
  }
  const [game, pieces] = [place.rolls, digits(play)];
  const legal = position(game, pieces, lang()).play.moves.length;
  place.play = pieces.slice(0, legal);
  if (legal < pieces.length)
    place.fault = () => words().illegalLink(legal + 1, position(game, pieces, lang()).foul ?? "");
}

export function addressOf(tab: Tab): string {
  const play = place.play ? `&play=${place.play.join("")}` : "";
  return `#rolls=${place.rolls.join("")}${play}${tab === "play" ? "" : `&tab=${tab}`}`;
}

export function go(change: Partial<Place>): void {
  Object.assign(place, { fault: null }, change);
  history.replaceState(null, "", addressOf(place.tab));
}
