// What the visitor can do with the answers of a program that they run themselves.
import { state, update } from "../../state";
import type { PastedGame } from "../../types";
import { withEngine } from "../run/session";
import type { AnswerSet, CheckState } from "../state";
import { isSameAnswer } from "./answer-text";
import { MOST_CHARACTERS, readPaste } from "./read-paste";
import { engineFailure } from "./replay";

/** How many sets of answers are kept after they were set aside. It is the same as for code. */
const MOST_SET_ASIDE = 10;

export function giveAnswer(game: string, answer: string): void {
  update({ answers: { ...state.peek().answers, [game]: answer } });
}

/** The current answers as a list of one set, or an empty list if there are none. */
function currentSet(): AnswerSet[] {
  const { answers, brought } = state.peek();
  return Object.keys(answers).length > 0 ? [{ answers, brought }] : [];
}

/** The change that begins a new check with `answers`, and sets the current ones aside. */
function newCheck(answers: Record<string, string>): Partial<CheckState> {
  const setAside = [...state.peek().setAside, ...currentSet()].slice(-MOST_SET_ASIDE);
  return { answers, brought: [], setAside, receipt: null };
}

export const startAgain = (): void => update(newCheck({}));

/** The current answers go to the far end of the list, so that pressing again comes to each set in turn. */
export function bringBackAnswers(): void {
  const { setAside } = state.peek();
  const latest = setAside.at(-1);
  if (latest) update({ ...latest, setAside: [...currentSet(), ...setAside.slice(0, -1)], receipt: null });
}

/** Takes the answers from the paste box. Text that is refused stays there. */
export async function takePaste(): Promise<void> {
  const text = state.peek().pasteBox;
  if (text.length > MOST_CHARACTERS)
    return update({ pasteRefusal: { id: "paste-too-long", args: { most: MOST_CHARACTERS } } });
  let games: PastedGame[];
  try {
    games = await withEngine((engine) => engine.call("pastedGames", [text]));
  } catch (error) {
    return update({ pasteRefusal: engineFailure(error) });
  }
  // The visitor may have typed or pasted more meanwhile, and that text must not be thrown away.
  if (state.peek().pasteBox !== text) return;
  const paste = readPaste(text, games);
  if (paste.kind === "refused") return update({ pasteRefusal: paste.why });

  const { answers } = state.peek();
  const pasted = Object.entries(paste.answers);
  // The answers of two different programs must never be judged together.
  const hasChanged = pasted.some(([game, answer]) => !isSameAnswer(answers[game] ?? answer, answer));
  const isRepeat = pasted.every(([game, answer]) => answers[game] === answer);
  let change: Partial<CheckState> = {};
  if (hasChanged) change = newCheck(paste.answers);
  else if (!isRepeat) change = { answers: { ...answers, ...paste.answers } };
  const receipt = { ...paste.about, games: pasted.length, hasChanged, isRepeat };
  update({ ...change, receipt, pasteBox: "", pasteRefusal: null });
}
