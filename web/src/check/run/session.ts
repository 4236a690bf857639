// Drives the engine's check, in a worker: it asks, and the page only does what is asked.
import type { CheckView, Reply, Request, Status } from "../../types";
import type { Code } from "../state";
import { Remote } from "./remote";
import type { EngineApi } from "./workers/engine";
import engineScript from "./workers/engine?worker&url";

export const startEngine = (): Remote<EngineApi> => new Remote<EngineApi>(engineScript);

export async function withEngine<T>(work: (engine: Remote<EngineApi>) => Promise<T>): Promise<T> {
  const engine = startEngine();
  try {
    return await work(engine);
  } finally {
    engine.stop();
  }
}

export function drive(code: Code, serve: (request: Request, status: Status) => Promise<Reply>): Promise<CheckView> {
  return withEngine(async (engine) => {
    let step = await engine.call("begin", [code]);
    while (step.kind === "ask") step = await engine.call("step", [await serve(step.request, step.status)]);
    return step.view;
  });
}
