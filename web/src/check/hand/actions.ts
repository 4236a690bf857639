// What the visitor can do with the answers of a program that they run themselves.
import { state, update } from "../../state";
import type { AnswerSet, CheckState } from "../state";
import { isSameAnswer } from "./answer-text";
import { readPaste } from "./read-paste";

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
export function takePaste(): void {
  const { pasteBox, answers } = state.peek();
  const paste = readPaste(pasteBox);
  if (paste.kind === "refused") return update({ pasteRefusal: paste.why });

  // The answers of two different programs must never be judged together.
  const hasChanged = Object.entries(paste.answers).some(([game, answer]) => {
    const earlier = answers[game];
    return earlier !== undefined && !isSameAnswer(earlier, answer);
  });
  update({
    ...(hasChanged ? newCheck(paste.answers) : { answers: { ...answers, ...paste.answers } }),
    receipt: { games: Object.keys(paste.answers).length, unread: paste.unread, hasChanged },
    pasteBox: "",
    pasteRefusal: null,
  });
}
