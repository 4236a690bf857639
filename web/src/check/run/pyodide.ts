// Python, run in a worker.
import { type Job, SITE, type Toolchain } from "./job";
import { Remote } from "./remote";
import type { PythonApi } from "./workers/python";
import pythonScript from "./workers/python?worker&url";

export function pyodide(job: Job): Toolchain {
  let worker: Remote<PythonApi> | undefined;
  const python = async (): Promise<Remote<PythonApi>> => {
    if (!worker?.isAlive)
      await (worker = job.own(new Remote<PythonApi>(pythonScript))).call("load", [SITE], job.loading);
    return worker;
  };
  const errors = new Map<string, string>();
  return {
    async build(recipe) {
      if (!recipe.tools.includes("python3")) return { kind: "no-tool" };
      const key = JSON.stringify(recipe);
      const said = errors.get(key) ?? (await (await python()).call("syntaxError", [recipe]));
      errors.set(key, said);
      return said ? { kind: "refused", said } : { kind: "built", tool: "python3", said };
    },
    async run(recipe, task) {
      const interpreter = await python();
      const outcome = await job.limited(interpreter, task, interpreter.call("run", [recipe, task]));
      if ("isFatal" in outcome) interpreter.stop();
      return outcome;
    },
  };
}
