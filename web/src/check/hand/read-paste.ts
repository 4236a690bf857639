// Reads pasted text: a game and its answer on each line, among whatever else an IDE or a terminal prints.
import type { Notice } from "../../notice";
import type { UnreadLine } from "../state";
import { isSameAnswer, readAnswer } from "./answer-text";

/** These limit a paste, since every answer is saved and replayed. Each is several times what a batch needs. */
const MOST_CHARACTERS = 200_000;
const MOST_GAMES = 1000;

/** Ten rolls, either as one word or with spaces or commas between them. */
const ROLLS = String.raw`[1-5]{10}|[1-5](?:[ \t,]+[1-5]){9}`;
/** The first roll is not part of a longer number or a label such as `#3`, and does not follow an eleventh roll. */
const BEFORE_ROLLS = String.raw`(?<![\d#]|(?:^|[\s,])[1-5][ \t,]+)`;
/** An arrow, a colon, a bracket or the like. A minus sign that touches the answer belongs to the answer. */
const SEPARATOR = String.raw`(?:[\s,:;=>|→\])"]|-+[> ])+`;
const GAME_LINE = new RegExp(`(?=[1-5])${BEFORE_ROLLS}(${ROLLS})${SEPARATOR}(.*)`);

/** `YutCheck.java` begins each game's line with a count such as `[7/160]`, and ends it with a semicolon. */
const OUR_COUNT = /\[\d+\/\d+\] [1-5 ]{19} -> /;

function readLine(line: string): { game: string; answer: string } | null {
  const [, rolls, rest] = GAME_LINE.exec(line) ?? [];
  if (rolls === undefined || rest === undefined) return null;
  // A selection that ends too soon would turn 190 into the wrong answer 19.
  if (OUR_COUNT.test(line) && !line.endsWith(";")) return null;
  const answer = readAnswer(rest.replace(/;$/, ""));
  return answer === null ? null : { game: rolls.replaceAll(/\D/g, ""), answer };
}

export type Paste =
  { kind: "read"; answers: Record<string, string>; unread: UnreadLine[] } | { kind: "refused"; why: Notice };

const refused = (id: string, args?: Notice["args"]): Paste => ({ kind: "refused", why: { id, args } });

export function readPaste(text: string): Paste {
  if (text.length > MOST_CHARACTERS) return refused("paste-too-long", { most: MOST_CHARACTERS });
  const answers: Record<string, string> = {};
  const lineOfGame = new Map<string, number>();
  const unread: UnreadLine[] = [];
  for (const [index, rawLine] of text.split(/\r\n?|\n/).entries()) {
    const number = index + 1;
    const line = rawLine.normalize("NFKC").trim();
    const read = readLine(line);
    if (!read) {
      const isOurMessage = line.startsWith("# ");
      if (line && !isOurMessage) unread.push({ number, text: rawLine });
      continue;
    }
    const earlier = answers[read.game];
    if (earlier !== undefined && !isSameAnswer(earlier, read.answer))
      return refused("paste-two-runs", { first: String(lineOfGame.get(read.game)), second: String(number) });
    answers[read.game] = read.answer;
    lineOfGame.set(read.game, number);
  }
  if (lineOfGame.size === 0) return refused("paste-no-games");
  if (lineOfGame.size > MOST_GAMES) return refused("paste-too-many", { most: MOST_GAMES });
  return { kind: "read", answers, unread };
}
