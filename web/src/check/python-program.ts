// A Python source, run in a worker.
import type { Outcome, Rolls } from "../types";
import { CompileError, inputOf, type Job, type Program, SITE } from "./job";
import { Remote } from "./remote";
import type { PythonApi } from "./workers/python";
import pythonScript from "./workers/python?worker&url";

export async function pythonProgram(job: Job, source: string): Promise<Program> {
  const start = async (): Promise<Remote<PythonApi>> => {
    const started = job.own(new Remote<PythonApi>(pythonScript));
    const error = await started.call("load", [SITE, source], job.loading);
    if (error) throw new CompileError(error);
    return started;
  };
  let worker = await start();
  const tracebacks = new Map<string, string>();

  const run = async (rolls: Rolls): Promise<Outcome> => {
    if (!worker.isAlive) worker = await start();
    const outcome = await job.limited(worker, worker.call("run", [inputOf(rolls)]));
    if ("isFatal" in outcome) worker.stop();
    if (outcome.ending !== "exited") tracebacks.set(inputOf(rolls), outcome.stderr);
    return outcome;
  };
  return { run, trace: async (rolls) => [tracebacks.get(inputOf(rolls)) ?? "", ""] };
}
