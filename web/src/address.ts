// The game, the play, the turn, the tab and the chapter, kept in the address so that a link shares them. Never any code.
import { position } from "./engine";
import { CHAPTERS, digits, type State, state, type Tab, TABS, update } from "./state";

export function readAddress(): void {
  const [now, fields] = [state.peek(), new URLSearchParams(location.hash.slice(1))];
  const tab = TABS.find((name) => name === fields.get("tab")) ?? "play";
  const chapter = CHAPTERS.find((name) => name === fields.get("chapter")) ?? null;
  const [text, play] = [fields.get("rolls"), fields.get("play")];
  if (now.engine !== "ready") return update({ tab });
  if (text === null ? location.hash.length > 1 && !fields.has("tab") : !/^[1-5]{10}$/.test(text))
    return update({ tab, linkFault: { id: "broken-link" } });

  const rolls = text === null ? now.rolls : digits(text);
  const isReadable = play !== null && /^[1-4]{0,10}$/.test(play);
  const named = isReadable ? digits(play) : [];
  const legal = position(rolls, named, now.lang).play.moves.length;
  const illegal = legal < named.length ? { id: "illegal-link", args: { turn: legal + 1 }, pieces: named } : null;
  update({
    tab,
    chapter,
    rolls,
    typedRolls: rolls.join("") === now.rolls.join("") ? now.typedRolls : null,
    pieces: named.slice(0, legal),
    mode: isReadable && fields.get("view") !== "best" ? "own" : "best",
    turn: Math.min(10, Number(/^\d+$/.exec(fields.get("turn") ?? "") ?? 0)),
    linkFault: play !== null && !isReadable ? { id: "broken-play" } : illegal,
  });
}

export function addressOf({ rolls, pieces, mode, turn, chapter }: State, tab: Tab): string {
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
  const address = addressOf(now, now.tab);
  if (now.engine === "ready" && !now.linkFault && location.hash !== address) history.replaceState(null, "", address);
}
