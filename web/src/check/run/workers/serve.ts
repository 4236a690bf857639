// A worker's end of `remote.ts`.
import type { Reply } from "../remote";

export const reply: (message: Reply) => void = postMessage.bind(globalThis);

export function serve(api: Record<string, (...args: never[]) => unknown>): void {
  addEventListener("message", async ({ data }: MessageEvent<{ method: string; args: never[] }>) => {
    try {
      reply({ result: await api[data.method]?.(...data.args) });
    } catch (error) {
      reply({ error: error instanceof Error ? error.message : String(error) });
    }
  });
  reply({ ready: true });
}
