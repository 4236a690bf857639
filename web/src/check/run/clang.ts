// C and C++, compiled and run in workers.
import type { Recipe } from "../../types";
import { type Job, SITE, type Toolchain } from "./job";
import { Remote, Stopped } from "./remote";
import type { ClangApi } from "./workers/clang";
import clangScript from "./workers/clang?worker&url";
import type { RunApi } from "./workers/wasi";
import wasiScript from "./workers/wasi?worker&url";

/** It takes seconds to start, so it stays for the next check. */
let compiler: Remote<ClangApi> | undefined;

async function withCompiler<T>(
  job: Job,
  work: (compiler: Remote<ClangApi>) => Promise<T>,
  mayRetry = true,
): Promise<T> {
  const mine = job.own((compiler = compiler?.isAlive ? compiler : new Remote(clangScript)));
  await mine.call("load", [SITE], job.loading);
  job.tell({ stage: "compile" });
  try {
    const result = await work(mine);
    job.release(mine);
    return result;
  } catch (error) {
    mine.stop();
    if (error instanceof Stopped || !mayRetry) throw error;
    // In WebKit, Clang itself now and then traps on a source that it otherwise builds.
    return withCompiler(job, work, false);
  }
}

export function clang(job: Job): Toolchain {
  const builds = new Map<string, { program: Uint8Array | undefined; said: string }>();
  const built = async (recipe: Recipe): Promise<{ program: Uint8Array | undefined; said: string }> => {
    const key = [recipe.is_sanitized, ...recipe.flags, recipe.text].join();
    const build = builds.get(key) ?? (await withCompiler(job, (it) => it.call("compile", [recipe])));
    builds.set(key, build);
    return build;
  };
  let runner: Remote<RunApi> | undefined;
  let loaded: Uint8Array | undefined;
  return {
    async build(recipe) {
      const { program, said } = await built(recipe);
      return program ? { kind: "built", tool: "clang", said } : { kind: "refused", said };
    },
    async run(recipe, task) {
      const { program = new Uint8Array() } = await built(recipe);
      if (!runner?.isAlive) [runner, loaded] = [job.own(new Remote<RunApi>(wasiScript)), undefined];
      if (loaded !== program) await runner.call("load", [(loaded = program)]);
      const outcome = await job.limited(runner, task, runner.call("run", [task]));
      if (!recipe.is_sanitized || !("stack" in outcome) || outcome.ending.kind !== "crashed") return outcome;
      const { line, cause } = await withCompiler(job, (it) =>
        it.call("locate", [program, outcome.stack ?? "", recipe.file]),
      );
      return {
        ...outcome,
        fault: { line, cause: cause ?? (outcome.stderr.trim().split("\n").at(-1) || outcome.ending.status) },
      };
    },
  };
}
