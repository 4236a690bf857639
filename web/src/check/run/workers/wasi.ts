// Runs a compiled program. It can call nothing but this in-memory system.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Job, Outcome } from "../../../types";
import { serve } from "./serve";
import { Streams } from "./streams";

let module: WebAssembly.Module;
// Enough frames to get from the library back to the program's own line.
Object.assign(Error, { stackTraceLimit: 40 });

const api = {
  async load(program: Uint8Array): Promise<void> {
    module = await WebAssembly.compile(program as Uint8Array<ArrayBuffer>);
  },

  async run({ input, input_file }: Job): Promise<Outcome & { stack?: string }> {
    const streams = new Streams();
    const file = (): File => new File(new TextEncoder().encode(input));
    const [stdin, files] = [new OpenFile(file()), new Map(input_file ? [[input_file, file()]] : [])];
    const [stdout, stderr] = [
      new ConsoleStdout((bytes) => streams.write("stdout", bytes)),
      new ConsoleStdout((bytes) => streams.write("stderr", bytes)),
    ];
    const system = new WASI(["solution"], [], [stdin, stdout, stderr, new PreopenDirectory(".", files)], {
      debug: false,
    });
    try {
      const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system.wasiImport });
      return streams.exit(system.start(instance as unknown as Parameters<WASI["start"]>[0]));
    } catch (error) {
      return { ...streams.crash(String(error)), stack: error instanceof Error ? error.stack : "" };
    }
  },
};

export type RunApi = typeof api;
serve(api);
