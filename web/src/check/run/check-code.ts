// Serves the engine's requests for one source, and keeps the browser's limits out of its verdict.
import type { Code, CodeResult, TimeOut } from "../state";
import type { Reply, Request } from "../../types";
import { clang } from "./clang";
import type { Job, Toolchain } from "./job";
import { type Limit, limitHit, limitsInDoubt } from "./limits";
import { pyodide } from "./pyodide";
import { Stopped } from "./remote";
import { drive } from "./session";

/** The engine is said to be thinking once it has taken this long over a reply. */
const THINKING_MS = 100;

export const toolchainOf = (job: Job, { language }: Code): Toolchain => (language === "py" ? pyodide(job) : clang(job));

/** The check tries several more games before it reports a time-out, so the page tells of each at once. */
function timeOutIn(request: Request, reply: Reply): TimeOut | null {
  if (request.kind !== "run" || reply.kind !== "ran" || reply.outcome.ending.kind !== "time-limit") return null;
  // An experiment may have a shorter limit of its own, which says nothing about the program.
  if (request.job.most_seconds !== null) return null;
  return { rolls: request.job.input.trim(), seconds: reply.outcome.ending.seconds };
}

export async function checkCode(job: Job, code: Code): Promise<Pick<CodeResult, "view" | "limits" | "timeOut">> {
  const toolchain = toolchainOf(job, code);
  const serve = async (request: Request): Promise<Reply> => {
    const recipe = request.kind === "build" ? request.recipe : request.job.recipe;
    const built = recipe ? await toolchain.build(recipe) : ({ kind: "no-tool" } as const);
    if (!recipe || request.kind === "build" || built.kind !== "built") return built;
    return { kind: "ran", outcome: await toolchain.run(recipe, request.job) };
  };
  const found: { limit?: Limit; timeOut?: TimeOut } = {};
  let thinking = 0;
  const view = await drive(code, async (request, status) => {
    clearTimeout(thinking);
    if (request.kind === "run") job.tell({ stage: "run", status });
    try {
      const reply = job.isStopped ? ({ kind: "stop" } as const) : await serve(request);
      // An edited or sanitized copy may run into a limit that the source itself does not.
      const recipe = request.kind === "build" ? request.recipe : request.job.recipe;
      if (recipe?.text === code.source && !recipe.is_sanitized) {
        found.limit = limitHit(reply);
        const timeOut = timeOutIn(request, reply);
        if (timeOut) {
          found.timeOut = timeOut;
          job.tell({ stage: "run", timeOut });
        }
      }
      thinking = window.setTimeout(() => job.tell({ stage: "think", status }), THINKING_MS);
      return found.limit ? { kind: "stop" } : reply;
    } catch (error) {
      if (error instanceof Stopped) return { kind: "stop" };
      throw error;
    }
  }).finally(() => clearTimeout(thinking));
  if (found.limit) return { view: null, limits: [found.limit] };
  const limits = limitsInDoubt(code, view);
  // The engine counts a time-out only once it has come again, so a report that Stop has cut short may lack it.
  if (job.isStopped && found.timeOut && view.verdict !== "time-limit")
    return { view, limits: [...limits, "speed"], timeOut: found.timeOut };
  return { view, limits };
}
