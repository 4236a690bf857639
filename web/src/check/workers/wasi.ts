// Runs a compiled program. It can call nothing but this in-memory system.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Outcome } from "../../types";
import { serve } from "./serve";
import { Streams } from "./streams";

let module: WebAssembly.Module;
// Enough frames to get from the library back to the program's own line.
Object.assign(Error, { stackTraceLimit: 40 });

const api = {
  async load(program: Uint8Array): Promise<void> {
    module = await WebAssembly.compile(program as Uint8Array<ArrayBuffer>);
  },

  async run(input: string): Promise<Outcome & { stack?: string }> {
    const streams = new Streams();
    const stdin = new OpenFile(new File(new TextEncoder().encode(input)));
    const [stdout, stderr] = [
      new ConsoleStdout((bytes) => streams.write("stdout", bytes)),
      new ConsoleStdout((bytes) => streams.write("stderr", bytes)),
    ];
    const system = new WASI(["solution"], [], [stdin, stdout, stderr, new PreopenDirectory(".", new Map())], {
      debug: false,
    });
    try {
      const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system.wasiImport });
      return streams.exit(system.start(instance as unknown as Parameters<WASI["start"]>[0]));
    } catch (error) {
      return { ...streams.outcome({ crashed: String(error) }), stack: error instanceof Error ? error.stack : "" };
    }
  },
};

export type RunApi = typeof api;
serve(api);
