// The two solvers that the lesson shows, as they are in the repository.
import memoSource from "../../../src/memo.rs?raw";
import solver from "./solver.py?raw";

export const PYTHON: string = solver;
export const PYTHON_WITHOUT_TURN: string = solver.replace("(tuple(sorted(pieces)), turn)", "tuple(sorted(pieces))");

/** One function of `memo.rs`, moved to the left margin. It has no comments: the lesson explains it in both languages. */
function rustFunction(name: string): string {
  const [source = "", indent = ""] = new RegExp(`^( *)fn ${name}\\([^]*?^\\1\\}$`, "m").exec(memoSource) ?? [];
  const lines = source.split("\n").filter((line) => !line.trim().startsWith("//"));
  return lines.map((line) => `${line.slice(indent.length)}\n`).join("");
}

export const RUST: string = ["best", "cached", "is_free", "sorted"].map(rustFunction).join("\n");
