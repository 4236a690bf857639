// A report's short game needs a test edit, such as `== 10` to `== 8`. One that is left in spoils every later check.
import type { CheckView } from "../types";
import type { Code, TestEdit } from "./state";

const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());
const count = (lines: string[], wanted: string): number => lines.filter((line) => line === wanted).length;

/** The test edits that a check of `code` has proposed. */
export function proposedEdits(code: Code, view: CheckView | null): TestEdit[] {
  const lines = linesOf(code.source);
  const editedLines = linesOf(view?.short_game?.[0].recipe?.text ?? "");
  const edits: TestEdit[] = [];
  for (const { line } of view?.edits ?? []) {
    const before = lines[line - 1];
    const after = editedLines[line - 1];
    // If the code has such a line anyway, finding it later would show nothing.
    if (before === undefined || after === undefined || lines.includes(after)) continue;
    edits.push({ before, after, timesBefore: count(lines, before) });
  }
  return edits;
}

/** The number of a line of `code` on which one of `edits` has been made. */
export function leftoverEdit(code: Code, edits: readonly TestEdit[]): number | undefined {
  const lines = linesOf(code.source);
  for (const { before, after, timesBefore } of edits) {
    const hasLostTheOldLine = count(lines, before) < timesBefore;
    if (hasLostTheOldLine && lines.includes(after)) return lines.indexOf(after) + 1;
  }
  return undefined;
}
