// A C or C++ source, compiled and run in workers.
import type { Outcome, Rolls } from "../types";
import { CompileError, inputOf, type Job, type Program, SITE } from "./job";
import { Remote } from "./remote";
import type { ClangApi } from "./workers/clang";
import clangScript from "./workers/clang?worker&url";
import type { RunApi } from "./workers/wasi";
import wasiScript from "./workers/wasi?worker&url";

const C = {
  standards: ["gnu11", "gnu23"],
  flags: [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "return-mismatch",
  ].map((name) => `-Wno-error=${name}`),
};
const CPP = {
  standards: ["gnu++17", "gnu++20", "gnu++14"],
  flags: ["-fno-exceptions", "-Wno-narrowing", "-Wno-register"],
};
const CHECKED = [
  "-O0",
  "-g",
  "-w",
  "-fsanitize=bounds,null,return,integer-divide-by-zero",
  "-fsanitize-trap=all",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];

/** It takes seconds to start, so it stays for the next check. */
let clang: Remote<ClangApi> | undefined;

async function withClang<T>(job: Job, work: (compiler: Remote<ClangApi>) => Promise<T>): Promise<T> {
  const compiler = job.own((clang = clang?.isAlive ? clang : new Remote(clangScript)));
  await compiler.call("load", [SITE], job.loading);
  const result = await work(compiler);
  job.release(compiler);
  return result;
}

function runner(job: Job, program: Uint8Array): (rolls: Rolls) => Promise<Outcome & { stack?: string }> {
  let worker: Remote<RunApi> | undefined;
  return async (rolls) => {
    if (!worker?.isAlive) await (worker = job.own(new Remote<RunApi>(wasiScript))).call("load", [program]);
    return job.limited(worker, worker.call("run", [inputOf(rolls)]));
  };
}

export async function cProgram(job: Job, file: string, source: string): Promise<Program> {
  const language = file.endsWith(".c") ? C : CPP;
  const deskName = await job.engine.call("visualStudioName", [source]);
  const deskHeaders = await job.engine.call("visualStudioHeaders", []);
  const ways = (deskName ? [[], ["-include", "include/visual-studio.h"]] : [[]]).flatMap((desk) =>
    language.standards.map((standard) => ({
      flags: [`-std=${standard}`, ...language.flags, ...desk],
      headers: desk.length ? deskHeaders : [],
    })),
  );

  const refusals: string[] = [];
  const built = await withClang(job, async (compiler) => {
    job.tell({ stage: "compile" });
    for (const way of ways) {
      const { program, said } = await compiler.call("compile", [
        file,
        source,
        ["-O2", "-Wall", ...way.flags],
        way.headers,
      ]);
      if (program) return { program, said, ...way };
      refusals.push(said);
      // No other standard mends a missing semicolon, and each try takes seconds.
      if (/^[^\n]*error: (expected ';'|cannot use 't)/.test(said.slice(said.search(/^[^\n]*error:/m)))) break;
    }
    return null;
  });
  const errors = (said: string): number => said.split("error:").length;
  if (!built) throw new CompileError(refusals.toSorted((a, b) => errors(a) - errors(b))[0]);
  if (deskName && built.headers.length) await job.engine.call("needsVisualStudio", [deskName]);

  const trace = (rolls: Rolls): Promise<[string, string]> =>
    withClang(job, async (compiler) => {
      const { program } = await compiler.call("compile", [file, source, [...CHECKED, ...built.flags], built.headers]);
      const { ending, stack, stderr } = program
        ? await runner(job, program)(rolls)
        : { ending: "exited" as const, stack: "", stderr: "" };
      if (!program || !stack || typeof ending !== "object" || !("crashed" in ending)) return ["", built.said];
      const frames = await compiler.call("locate", [program, stack]);
      // Clang names an inlined frame after the check that failed. The engine reads a sanitizer's words.
      const reason =
        /__clang_trap_msg\$[^$\n]*\$(?:[^\n]*assertion )?([^\n]*)/.exec(frames)?.[1] ??
        (stderr.trim().split("\n").at(-1) || ending.crashed);
      return [`runtime error: ${reason}\n${frames.replaceAll(new RegExp(`.*${file}:0.*`, "g"), "")}`, built.said];
    });
  return { run: runner(job, built.program), trace };
}
