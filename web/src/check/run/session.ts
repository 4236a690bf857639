// Drives the engine's check, in a worker: it asks, and the page only does what is asked.
import type { CheckView, Language, Reply, Request, Status } from "../../types";
import { Remote } from "./remote";
import type { EngineApi } from "./workers/engine";
import engineScript from "./workers/engine?worker&url";

export async function withEngine<T>(work: (engine: Remote<EngineApi>) => Promise<T>): Promise<T> {
  const engine = new Remote<EngineApi>(engineScript);
  try {
    return await work(engine);
  } finally {
    engine.stop();
  }
}

/** A source; or a person who types the answers, with the games that are to come first. */
export type Subject = { language: Language; source: string } | { answered: number[][] };

export function drive(
  subject: Subject,
  serve: (request: Request, status: Status) => Promise<Reply>,
): Promise<CheckView> {
  return withEngine(async (engine) => {
    let step = await engine.call("begin", [subject]);
    while (step.kind === "ask") step = await engine.call("step", [await serve(step.request, step.status)]);
    return step.view;
  });
}
