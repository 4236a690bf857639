// The two solvers that the lesson shows, as they are in the repository.
import memoSource from "../../../src/memo.rs?raw";
import solver from "./solver.py?raw";

export const PYTHON: string = solver;
export const PYTHON_WITHOUT_TURN: string = solver.replace("(tuple(sorted(pieces)), turn)", "tuple(sorted(pieces))");

/** The search, without its comments: the lesson explains it in the visitor's own language. */
export const RUST: string = memoSource
  .slice(memoSource.indexOf("    fn best("))
  .replaceAll(/^ *(\/\/|#\[).*\n|^\}\n(?=\n\/\/\/ Whether)|^ {4}(?=[^]*\/\/\/ Whether)/gm, "");
