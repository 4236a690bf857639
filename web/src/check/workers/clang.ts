// Compiles C and C++ to WebAssembly.
import type { Command, Tree } from "@yowasp/clang";
import catchAll from "../../../../src/runner/include/bits/stdc++.h?raw";
import visualStudio from "../../../../src/runner/include/visual-studio.h?raw";
import { download } from "./download";
import { serve } from "./serve";

/** The browser has no shell. This one does nothing, so that `system("pause")` still links. */
const SYSTEM = `#ifdef __cplusplus\nextern "C"\n#endif\nint system(const char *command) { return !command; }\n`;
const FLAGS = [
  "-DONLINE_JUDGE",
  "-DBOJ",
  "-idirafter",
  "include",
  "-fno-color-diagnostics",
  `-Wl,-z,stack-size=${64 << 20},--stack-first`,
];

let commands: Record<string, Command>;

async function tool(name: string, args: string[], files: Tree): Promise<{ files: Tree | undefined; said: string }> {
  let said = "";
  const decoder = new TextDecoder();
  const collect = (chunk: Uint8Array | null): void =>
    void (said += chunk ? decoder.decode(chunk, { stream: true }) : "");
  try {
    return {
      files: await commands[name]?.(args, files, { stdout: collect, stderr: collect, decodeASCII: false }),
      said,
    };
  } catch (error) {
    if (error instanceof Error && "code" in error) return { files: undefined, said };
    throw error;
  }
}

const api = {
  async load(site: string): Promise<void> {
    if (commands) return;
    const [bundle] = (await download("clang", site, ["bundle.js"])) as [
      { commands: typeof commands; runLLVM: Command },
    ];
    await bundle.runLLVM(undefined, {}, { fetchProgress: () => undefined });
    commands = bundle.commands;
  },

  /** `headers` are the names of empty headers to supply. */
  async compile(
    file: string,
    source: string,
    flags: string[],
    headers: string[],
  ): Promise<{ program: Uint8Array | undefined; said: string }> {
    const isC = file.endsWith(".c");
    const system = /\bsystem\s*\(/.test(source) ? [isC ? "system.c" : "system.cpp"] : [];
    const include = {
      bits: { "stdc++.h": catchAll },
      "visual-studio.h": visualStudio,
      ...Object.fromEntries(headers.map((name) => [name, ""])),
    };
    const files = { [file]: source, include, ...Object.fromEntries(system.map((name) => [name, SYSTEM])) };
    const built = await tool(isC ? "clang" : "clang++", [...FLAGS, ...flags, file, ...system, "-o", "a.wasm"], files);
    return { program: built.files?.["a.wasm"] as Uint8Array | undefined, said: built.said };
  },

  /** The function and `file:line` of each frame in a trap's stack. */
  async locate(program: Uint8Array, stack: string): Promise<string> {
    const files = { "a.wasm": program };
    // A browser counts from the start of the module, and debug information from that of its code.
    const code = /CODE +\w+ (\w+)/.exec((await tool("objdump", ["-h", "a.wasm"], files)).said)?.[1] ?? "0";
    const offsets = [...stack.matchAll(/wasm-function\[\d+\]:0x(\w+)/g)].map(
      ([, offset = ""]) => parseInt(offset, 16) - parseInt(code, 16),
    );
    return offsets.length
      ? (await tool("symbolizer", ["--obj=a.wasm", ...offsets.map((offset) => `0x${offset.toString(16)}`)], files)).said
      : "";
  },
};

export type ClangApi = typeof api;
serve(api);
