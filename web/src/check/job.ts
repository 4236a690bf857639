// One check of one source: the workers that it has started, and how far it has got.
import type { Outcome, Rolls } from "../types";
import { Remote, Stopped } from "./remote";
import type { EngineApi } from "./workers/engine";
import engineScript from "./workers/engine?worker&url";

export type Stage = "download" | "start" | "compile" | "run" | "think" | "trace";
export interface Status {
  stage: Stage;
  /** From 0 to 1, where that is known. */
  share?: number;
  games?: [done: number, planned: number];
  secondsLeft?: number;
  firstFailure?: string;
}

/** A source that is ready to play games. */
export interface Program {
  run(rolls: Rolls): Promise<Outcome>;
  /** What a checked run of the game says, and what the compiler warned of. */
  trace(rolls: Rolls): Promise<[stderr: string, compiler: string]>;
}

/** With the compiler's words. */
export class CompileError extends Error {}

export const SITE = new URL(".", document.baseURI).href;
export const inputOf = (rolls: Rolls): string => `${rolls.join(" ")}\n`;
export const startEngine = (): Remote<EngineApi> => new Remote(engineScript);

const TICK_MS = 100;

export class Job {
  private readonly workers = new Set<{ stop(): void }>();
  private isStopped = false;
  readonly engine = this.own(startEngine());

  constructor(
    readonly timeLimit: number,
    readonly tell: (status: Status) => void,
  ) {}

  own<T extends { stop(): void }>(worker: T): T {
    this.workers.add(worker);
    if (this.isStopped) worker.stop();
    return worker;
  }

  /** Tells of a compiler's download, and then of its start. */
  readonly loading = (share: number): void => this.tell(share < 1 ? { stage: "download", share } : { stage: "start" });

  /** The worker then outlives this job. */
  release(worker: { stop(): void }): void {
    this.workers.delete(worker);
  }

  stop(): void {
    this.isStopped = true;
    for (const worker of this.workers) worker.stop();
  }

  /** Ends the worker if the run passes a limit. Ticks are counted, so time asleep is not. */
  async limited<T extends Outcome>(worker: { stop(): void }, run: Promise<T>): Promise<T | Outcome> {
    let ticks = 0;
    const isLate = (): boolean => ticks * TICK_MS > this.timeLimit * 1000;
    const clock = setInterval(() => ++ticks && isLate() && worker.stop(), TICK_MS);
    try {
      const outcome = await run;
      if (outcome.ending === "output-limit") worker.stop();
      return outcome;
    } catch (error) {
      if (!(error instanceof Stopped && isLate()) || this.isStopped) throw error;
      return { ending: { "time-limit": this.timeLimit }, stdout: "", stderr: "", seconds: this.timeLimit };
    } finally {
      clearInterval(clock);
    }
  }
}
