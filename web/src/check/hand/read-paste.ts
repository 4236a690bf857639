// Takes the answers from a pasted text. The engine's reader has found the games in it, among whatever else an IDE
// or a terminal prints.
import type { Notice } from "../../notice";
import type { PastedGame } from "../../types";
import type { Receipt, UnreadLine } from "../state";
import { isSameAnswer, readAnswer } from "./answer-text";

/** These limit a paste, since every answer is saved and replayed. Each is several times what a batch needs. */
export const MOST_CHARACTERS = 200_000;
const MOST_GAMES = 1000;

/** What may stand between a game and its answer. A minus sign that touches the answer belongs to the answer. */
const SEPARATOR = /^(?:[\s,:;=>|→\])"]|-+[> ])+/;
const ARROW = /->|=>|→/;

// `YutCheck.java` begins each game's line with a count such as `[7/160]`, and ends it with a semicolon.
// Its other lines begin with "# ", and one of them names the class that it ran.
const OUR_COUNT = /\[(\d{1,3})\/(\d{1,3})\] [1-5 ]{19} -> /;
const OUR_CLASS = /^# class: (\S+)$/;

/** What the program did on a game, and the line that says so. */
function answerTo({ line, rest, posted }: PastedGame): { answer: string; line: number } | null {
  const afterSeparator = rest.replace(SEPARATOR, "").trim().replace(/;$/, "");
  const answer = readAnswer(afterSeparator);
  if (answer !== null) return { answer, line };

  // The reader also finds a score in a sentence, a table or a later line. But the text after an arrow is the
  // program's own output, where `Answer: 190` must not pass for 190. And of several numbers, any could be the program's.
  const isOwnOutput = ARROW.test(rest) && afterSeparator !== "";
  const hasSeveralNumbers = /\d\D+\d/.test(rest);
  if (!posted || isOwnOutput || hasSeveralNumbers) return null;
  return { answer: posted[0], line: posted[1] };
}

/** A selection that ends too soon would turn 190 into the wrong answer 19. */
const isCutShort = (line: string): boolean => OUR_COUNT.test(line) && !line.trimEnd().endsWith(";");

/** The games that `YutCheck.java` has, going by the counts in its `answeredLines`, and that those lines lack. */
function gapsIn(answeredLines: string[]): Receipt["gaps"] {
  const answered = new Set<number>();
  let total = 0;
  for (const line of answeredLines) {
    const count = OUR_COUNT.exec(line);
    if (!count) continue;
    answered.add(Number(count[1]));
    total = Number(count[2]);
  }
  const everyNumber = Array.from({ length: total }, (_, index) => index + 1);
  return { total, numbers: everyNumber.filter((number) => !answered.has(number)) };
}

export type Paste =
  | { kind: "read"; answers: Record<string, string>; about: Pick<Receipt, "unread" | "gaps" | "javaClass"> }
  | { kind: "refused"; why: Notice };

const refused = (id: string, args?: Notice["args"]): Paste => ({ kind: "refused", why: { id, args } });

export function readPaste(text: string, games: PastedGame[]): Paste {
  const lines = text.split(/\r\n?|\n/);
  const answers: Record<string, string> = {};
  const lineOfGame = new Map<string, number>();
  const usedLines = new Set<number>();
  for (const pasted of games) {
    const found = answerTo(pasted);
    if (!found || isCutShort(lines[pasted.line - 1] ?? "")) continue;
    const earlier = answers[pasted.game];
    if (earlier !== undefined && !isSameAnswer(earlier, found.answer))
      return refused("paste-two-runs", { first: String(lineOfGame.get(pasted.game)), second: String(pasted.line) });
    answers[pasted.game] = found.answer;
    lineOfGame.set(pasted.game, pasted.line);
    usedLines.add(pasted.line).add(found.line);
  }
  if (lineOfGame.size === 0) return refused("paste-no-games");
  if (lineOfGame.size > MOST_GAMES) return refused("paste-too-many", { most: MOST_GAMES });

  const unread: UnreadLine[] = [];
  let javaClass: string | undefined;
  for (const [index, rawLine] of lines.entries()) {
    const line = rawLine.trim();
    javaClass = OUR_CLASS.exec(line)?.[1] ?? javaClass;
    const isOurMessage = line.startsWith("# ");
    if (line && !isOurMessage && !usedLines.has(index + 1)) unread.push({ number: index + 1, text: rawLine });
  }
  const gaps = gapsIn(lines.filter((_, index) => usedLines.has(index + 1)));
  return { kind: "read", answers, about: { unread, gaps, javaClass } };
}
