// Where the browser differs from a judge, a failure may be no fault of the program's.
import type { CheckReport } from "../types";

export type Limit = "exceptions" | "depth" | "threads" | "library" | "long" | "speed" | "clang" | "files";

/** A limit that the program has run into. There is then no verdict. */
export function limitHit(said: string): Limit | undefined {
  const signs: [Limit, RegExp][] = [
    ["exceptions", /exceptions disabled|__cxa_(allocate_exception|throw)/],
    ["depth", /call stack size|too much recursion|Stack overflow \(used/],
    [
      "threads",
      /can't start new thread|No module named '_?multiprocessing'|undefined symbol: pthread|no (type|member) named 'thread'/,
    ],
    [
      "library",
      /'(ext\/|bits\/|sys\/|csignal|csetjmp|\w*intrin)[^']*' file not found|WASI lacks|No module named 'resource'/,
    ],
  ];
  return signs.find(([, sign]) => sign.test(said))?.[0];
}

/** Limits that could have caused this verdict. */
export function limitsInDoubt(
  source: string,
  isPython: boolean,
  { verdict, diagnosis, clues, stopped }: CheckReport,
): Limit[] {
  const isUnexplained = verdict !== "pass" && verdict !== "compile-error" && diagnosis.length === 0;
  const hasPlainLong = /\blong\b/.test(source.replaceAll(/\blong\s+(long|double)\b|\/\/.*/g, ""));
  const ignoresInput = stopped !== null || clues.some((clue) => clue.id === "same-answer");
  const doubts: [Limit, boolean][] = [
    ["long", !isPython && isUnexplained && hasPlainLong],
    ["speed", verdict === "time-limit"],
    ["clang", !isPython && verdict === "compile-error"],
    ["files", isUnexplained && ignoresInput && /^[^#/\n]*(open|stream)[^\n]*\.(txt|in|inp)["']/m.test(source)],
  ];
  return doubts.filter(([, applies]) => applies).map(([limit]) => limit);
}
