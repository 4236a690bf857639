// Calls into a worker. `workers/serve.ts` is the other end.

export type Progress = (share: number) => void;
type Api = Record<string, (...args: never[]) => unknown>;

export type Reply = { ready: true } | { progress: number } | { result: unknown } | { error: string };

/** A worker's script, or a compiler's files, did not arrive. */
export class DownloadError extends Error {}
export class Stopped extends Error {}

export class Remote<T extends Api> {
  private readonly worker: Worker;
  private readonly ready: Promise<unknown>;
  private pending: { resolve: (value: never) => void; reject: (error: Error) => void; progress?: Progress } | null =
    null;
  isAlive = true;

  constructor(script: string) {
    // Only a worker that starts from a blob inherits the page's Content-Security-Policy.
    const source = `import(${JSON.stringify(new URL(script, location.href))}).catch(() => postMessage({ error: "download" }));`;
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.worker = new Worker(address, { type: "module" });
    this.ready = this.wait().finally(() => URL.revokeObjectURL(address));
    this.ready.catch(() => this.stop());
    this.worker.addEventListener("error", (event) => this.pending?.reject(new Error(event.message)));
    this.worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) this.pending?.progress?.(data.progress);
      else if ("error" in data)
        this.pending?.reject(data.error === "download" ? new DownloadError() : new Error(data.error));
      else this.pending?.resolve(("result" in data ? data.result : undefined) as never);
    });
  }

  private wait<R>(progress?: Progress): Promise<R> {
    return new Promise((resolve, reject) => (this.pending = { resolve, reject, progress }));
  }

  /** One call at a time. */
  async call<K extends keyof T & string>(
    method: K,
    args: Parameters<T[K]>,
    progress?: Progress,
  ): Promise<Awaited<ReturnType<T[K]>>> {
    await this.ready;
    if (!this.isAlive) throw new Stopped();
    this.worker.postMessage({ method, args });
    return this.wait<Awaited<ReturnType<T[K]>>>(progress);
  }

  stop(): void {
    this.isAlive = false;
    this.worker.terminate();
    this.pending?.reject(new Stopped());
  }
}
