// Where the browser differs from a judge, a failure may be no fault of the program's.
import type { Code } from "../state";
import type { CheckView, Reply } from "../../types";

export type Limit = "exceptions" | "depth" | "threads" | "library" | "long" | "speed" | "clang" | "python";

/** In the words of the compiler, the interpreter and each browser. */
const SIGNS: [Limit, RegExp][] = [
  ["exceptions", /exceptions disabled|__cxa_(allocate_exception|throw)/],
  ["depth", /call stack size|too much recursion|Stack overflow \(used/],
  [
    "threads",
    /can't start new thread|No module named '_?multiprocessing'|undefined symbol: pthread|no (type|member) named 'thread'/,
  ],
  [
    "library",
    /'(ext\/|bits\/|sys\/|csignal|csetjmp|\w*intrin)[^']*' file not found|WASI lacks|undeclared identifier '__\w+'/,
  ],
  ["library", /No module named '(__pypy__|resource|fcntl|pwd|grp|termios|curses)\b/],
];

/** A limit that the program has run into. There is then no verdict. */
export function limitHit(reply: Reply): Limit | undefined {
  const crash =
    reply.kind === "ran" &&
    reply.outcome.ending.kind === "crashed" &&
    reply.outcome.ending.status + reply.outcome.stderr;
  const said = reply.kind === "refused" ? reply.said : crash;
  return said ? SIGNS.find(([, sign]) => sign.test(said))?.[0] : undefined;
}

/** Limits that could have caused this verdict. */
export function limitsInDoubt({ language, source }: Code, { verdict, cause }: CheckView): Limit[] {
  const isUnexplained = !["pass", "wrong-output", "compile-error", "unfinished"].includes(verdict) && cause === null;
  const hasPlainLong = /\blong\b/.test(source.replaceAll(/\blong\s+(long|double)\b|\/\/.*/g, ""));
  const doubts: [Limit, boolean][] = [
    ["long", language !== "py" && isUnexplained && hasPlainLong],
    ["python", language === "py" && cause === null && verdict !== "unfinished" && verdict !== "wrong-output"],
    ["speed", verdict === "time-limit"],
    ["clang", language !== "py" && verdict === "compile-error"],
  ];
  return doubts.filter(([, applies]) => applies).map(([limit]) => limit);
}
