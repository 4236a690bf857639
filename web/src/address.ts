// The game, the play, the turn, the tab and the chapter, kept in the address so that a link shares them. Never any code.
import { position } from "./engine";
import { CHAPTERS, digits, type Place, showGame, type State, state, TABS, update } from "./state";
import { isSameGame } from "./work";

/**
 * A visit begins when a link is opened, and every entry of the browser's history holds the id of its visit.
 * Within a visit, Back and Forward change only the tab and the chapter, since an older entry has older moves.
 */
let visit: number = history.state ?? Math.random();

const addressFields = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export function placeInAddress(): Place {
  const fields = addressFields();
  return {
    tab: TABS.find((name) => name === fields.get("tab")) ?? "play",
    chapter: CHAPTERS.find((name) => name === fields.get("chapter")) ?? null,
  };
}

/** The change that shows the game, play and turn in the address. What the address does not name stays. */
function gameInAddress(now: State): Partial<State> {
  const fields = addressFields();
  const text = fields.get("rolls");
  if (text === null) {
    const isBroken = location.hash.length > 1 && !fields.has("tab");
    return { linkFault: isBroken ? { id: "broken-link" } : null };
  }
  if (!/^[1-5]{10}$/.test(text)) return { linkFault: { id: "broken-link" } };

  const rolls = digits(text);
  const game: Partial<State> = {
    ...(!isSameGame(rolls, now.rolls) && showGame(rolls)),
    mode: "best",
    turn: Math.min(10, Number(/^\d+$/.exec(fields.get("turn") ?? "") ?? 0)),
    linkFault: null,
  };
  const play = fields.get("play");
  if (play === null) return game;
  if (!/^[1-4]{0,10}$/.test(play)) return { ...game, linkFault: { id: "broken-play" } };

  const named = digits(play);
  const legal = position(rolls, named, now.lang).play.moves.length;
  return {
    ...game,
    pieces: named.slice(0, legal),
    mode: fields.get("view") === "best" ? "best" : "own",
    linkFault: legal < named.length ? { id: "illegal-link", args: { turn: legal + 1 }, pieces: named } : null,
  };
}

/** Shows all that the address names. It needs the engine, to check the play. */
export function openAddress(): void {
  visit = history.state ?? Math.random();
  history.replaceState(visit, "");
  const place = placeInAddress();
  update({ ...gameInAddress(state.peek()), ...place, arrival: place });
}

/** Follows the browser's Back or Forward, or a link that was opened in this tab. */
export function followHistory(): void {
  if (history.state === visit) arriveAt(placeInAddress());
  else openAddress();
}

function arriveAt(place: Place): void {
  update({ ...place, arrival: place, linkFault: null });
}

/** Goes to another tab or chapter, and lets Back return. */
export function goTo(place: Place): void {
  const now = state.peek();
  // The reader has scrolled up to the list of chapters to follow this link. Back is for the chapter before that.
  if (place.tab === now.tab && now.chapter === null) writeAddress({ ...now, chapter: now.arrival.chapter });
  history.pushState(visit, "");
  arriveAt(place);
}

export function addressOf({ rolls, pieces, mode, turn, tab, chapter }: State): string {
  const hasPlay = mode === "own" || pieces.length > 0;
  const fields = [
    `rolls=${rolls.join("")}`,
    hasPlay && `play=${pieces.join("")}`,
    hasPlay && mode === "best" && "view=best",
    turn > 0 && `turn=${turn}`,
    tab !== "play" && `tab=${tab}`,
    chapter && `chapter=${chapter}`,
  ];
  return `#${fields.filter(Boolean).join("&")}`;
}

/** A broken link stays in the address bar for as long as its notice does. */
export function writeAddress(now: State): void {
  const address = addressOf(now);
  if (!now.linkFault && location.hash !== address) history.replaceState(visit, "", address);
}
