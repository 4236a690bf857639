// A report's short game needs a test edit, such as `== 10` to `== 8`. One that is left in spoils every later check.
import type { CheckView } from "../types";
import type { Code, TestEdit } from "./state";

/** How many edits are remembered. Each check proposes one or two, and an old one has long been undone. */
const MOST_EDITS = 20;

/** Each line with no comment or space, so that neither a remark nor a formatter hides an edit. */
function bareLines({ language, source }: Code): string[] {
  const comments = language === "py" ? /#.*/g : /\/\/.*|\/\*[^]*?(\*\/|$)/g;
  const bare = source.replaceAll(comments, (comment) => comment.replaceAll(/[^\n]/g, ""));
  return bare.split("\n").map((line) => line.replaceAll(/\s/g, ""));
}

const count = (lines: string[], wanted: string): number => lines.filter((line) => line === wanted).length;

function neighbours(lines: string[], index: number): Pick<TestEdit, "above" | "below"> {
  const isCode = (line: string): boolean => /\w/.test(line);
  return { above: lines.slice(0, index).findLast(isCode), below: lines.slice(index + 1).find(isCode) };
}

/** The index of the line on which `edit` has been made, or -1. */
function placeOf(edit: TestEdit, lines: string[]): number {
  const hasLostTheOldLine = count(lines, edit.before) < edit.timesBefore;
  if (!hasLostTheOldLine) return -1;
  return lines.findIndex((line, index) => {
    if (line !== edit.after) return false;
    // A line such as `for i in range(4):` may also stand elsewhere, or in another program altogether.
    const { above, below } = neighbours(lines, index);
    return above === edit.above || below === edit.below;
  });
}

/** The `known` test edits, and then those that a check of `code` has proposed. */
export function withProposedEdits(known: readonly TestEdit[], code: Code, view: CheckView | null): TestEdit[] {
  const lines = bareLines(code);
  const editedLines = bareLines({ ...code, source: view?.short_game?.[0].recipe?.text ?? "" });
  let edits = [...known];
  for (const { line } of view?.edits ?? []) {
    const before = lines[line - 1];
    const after = editedLines[line - 1];
    if (before === undefined || after === undefined) continue;
    const edit = { before, after, timesBefore: count(lines, before), ...neighbours(lines, line - 1) };
    edits = [...edits.filter((other) => JSON.stringify(other) !== JSON.stringify(edit)), edit];
  }
  return edits.slice(-MOST_EDITS);
}

/** The number of a line of `code` on which one of `edits` has been made. */
export function leftoverEdit(code: Code, edits: readonly TestEdit[]): number | undefined {
  const lines = bareLines(code);
  for (const edit of edits) {
    const index = placeOf(edit, lines);
    if (index >= 0) return index + 1;
  }
  return undefined;
}
