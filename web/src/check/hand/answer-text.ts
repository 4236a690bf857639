// An answer as text, which is how it is pasted, typed, listed and saved. `YutCheck.java` prints these forms:
//
//   190                 The program printed that number.
//   printed Answer: 7   The program printed something else, which may be nothing.
//   crash               The program crashed. The exception may follow.
//   timeout 10          The program was stopped after that many seconds.
//   too much output     The program was stopped because it printed too much.
//   190 then crash      The program printed that number, and then crashed. A timeout may follow a number too.
import { wholeNumber } from "../../state";
import type { Ending, Outcome } from "../../types";
import { t } from "../../words";

export const CRASH = "crash";

const WORDED_ANSWER = /^(printed( .*)?|(-?\d{1,18} then )?(crash( .*)?|timeout \d{1,6})|too much output)$/;

/** Returns the answer in the spelling that is saved, or null if `text` is not an answer. */
export function readAnswer(text: string): string | null {
  return wholeNumber(text) ?? (WORDED_ANSWER.test(text.trim()) ? text.trim() : null);
}

/** Whether two runs of a game ended the same way, with the same last word. The details of a crash may vary. */
export function isSameAnswer(one: string, other: string): boolean {
  const essence = ({ ending, stdout }: Outcome): string => `${ending.kind} ${stdout.split(" ").at(-1)}`;
  return essence(outcomeOf(one)) === essence(outcomeOf(other));
}

export function outcomeOf(answer: string): Outcome {
  const [word = "", ...rest] = answer.split(" ");
  if (wholeNumber(word) !== null && rest[0] === "then") return { ...outcomeOf(rest.slice(1).join(" ")), stdout: word };
  const detail = rest.join(" ");
  let ending: Ending = { kind: "exited" };
  let stdout = "";
  if (word === CRASH) ending = { kind: "crashed", status: detail || t("by-your-word"), cause: null };
  else if (word === "timeout") ending = { kind: "time-limit", seconds: Number(detail) };
  else if (answer === "too much output") ending = { kind: "output-limit" };
  else stdout = word === "printed" ? detail : answer;
  return { ending, stdout, stderr: "", seconds: 0, fault: null };
}

/** A game, which is saved as its ten digits, as a program reads it. */
export const spaced = (game: string): string => [...game].join(" ");
