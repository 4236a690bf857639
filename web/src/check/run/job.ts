// One check of one source: the workers that it has started, and how far it has got.
import type { Job as Task, Outcome, Recipe, Reply, Status } from "../../types";
import type { TimeOut } from "../state";
import { Stopped } from "./remote";

export interface Progress {
  stage: "download" | "start" | "compile" | "run" | "think";
  /** From 0 to 1, where that is known. */
  share?: number;
  status?: Status;
  timeOut?: TimeOut;
}

/** What builds and runs one language's programs. */
export interface Toolchain {
  build(recipe: Recipe): Promise<Reply>;
  run(recipe: Recipe, task: Task): Promise<Outcome>;
}

export const SITE = new URL(".", document.baseURI).href;

export class Job {
  private readonly workers = new Set<{ stop(): void }>();
  isStopped = false;

  constructor(
    private readonly timeLimit: number,
    readonly tell: (progress: Progress) => void,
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

  /** Ends the worker if the run passes a limit. In a hidden tab the timer is late, so the run's own clock counts too. */
  async limited<T extends Outcome>(worker: { stop(): void }, task: Task, run: Promise<T>): Promise<T | Outcome> {
    const seconds = Math.min(this.timeLimit, task.most_seconds ?? Infinity);
    const late: Outcome = { ending: { kind: "time-limit", seconds }, stdout: "", stderr: "", seconds, fault: null };
    const timer = setTimeout(() => worker.stop(), seconds * 1000);
    try {
      const outcome = await run;
      const isLate = outcome.seconds > seconds;
      if (isLate || outcome.ending.kind === "output-limit") worker.stop();
      return isLate ? late : outcome;
    } catch (error) {
      if (!(error instanceof Stopped) || this.isStopped) throw error;
      return late;
    } finally {
      clearTimeout(timer);
    }
  }
}
