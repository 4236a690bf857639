// Drives a check of a source from start to report.
import type { CheckReport, Shown } from "../types";
import { lang } from "../words";
import { cProgram } from "./c-program";
import { CompileError, type Job, type Program } from "./job";
import { type Limit, limitHit, limitsInDoubt } from "./limits";
import { pythonProgram } from "./python-program";
import type { InBoth } from "./workers/engine";

export type Language = "cpp" | "c" | "py";

export interface Result {
  /** Null if the browser cannot run the program, which then gets no verdict. */
  shown: InBoth<Shown<CheckReport>> | null;
  limits: Limit[];
  line: number | undefined;
}

/** Returns the limit of the browser's that ended the games, if one did. */
async function playGames(job: Job, program: Program, planned: number): Promise<Limit | undefined> {
  const started = performance.now();
  let [done, firstFailure]: [number, string | undefined] = [0, undefined];
  for (;;) {
    job.tell({ stage: "think", firstFailure });
    const games = await job.engine.call("nextGames", []);
    if (games.length === 0) return undefined;
    for (const rolls of games) {
      const secondsLeft =
        done < 8 || firstFailure
          ? undefined
          : Math.round((((performance.now() - started) / done) * (planned - done)) / 1000);
      job.tell({
        stage: "run",
        share: done / planned,
        games: [done, Math.max(done, planned)],
        secondsLeft,
        firstFailure,
      });
      const outcome = await program.run(rolls);
      const limit = outcome.ending === "exited" ? undefined : limitHit(JSON.stringify(outcome.ending) + outcome.stderr);
      if (limit) return limit;
      const { failure, hasGivenUp } = await job.engine.call("record", [rolls, outcome, lang()]);
      [done, firstFailure] = [done + 1, firstFailure ?? failure];
      if (hasGivenUp) break;
    }
  }
}

export async function checkSource(job: Job, language: Language, source: string): Promise<Result> {
  const [file, isPython, { engine }] = [`solution.${language}`, language === "py", job];
  const judged = (shown: InBoth<Shown<CheckReport>>, line: number | undefined): Result => ({
    shown,
    line,
    limits: limitsInDoubt(source, isPython, shown.en.report),
  });
  job.tell({ stage: "start" });
  const planned = await engine.call("begin", [source, isPython ? "#" : "//"]);
  try {
    const program = await (isPython ? pythonProgram(job, source) : cProgram(job, file, source));
    const limit = await playGames(job, program, planned);
    if (limit) return { shown: null, limits: [limit], line: undefined };
    const suspect = await engine.call("gameToTrace", []);
    if (suspect.length) {
      job.tell({ stage: "trace" });
      await engine.call("addTraces", [...(await program.trace(suspect)), file]);
    }
    const shown = await engine.call("report", []);
    return judged(shown, shown.en.report.clues.find((clue) => clue.line)?.line);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const [limit, line] = [limitHit(error.message), await engine.call("errorLine", [error.message, file])];
    return limit
      ? { shown: null, limits: [limit], line }
      : judged(await engine.call("compileError", [error.message, file]), line);
  }
}
