// Compiles C and C++ to WebAssembly.
import type { Command, Tree } from "@yowasp/clang";
import type { Recipe } from "../../../types";
import browser from "./browser.c?raw";
import { download } from "./download";
import gcc from "./gcc.h?raw";
import { serve } from "./serve";

/** What this compiler needs besides the language's own flags. Like GCC, it is to leave an endless loop endless. */
const FLAGS = [
  "-fno-exceptions",
  "-fno-finite-loops",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-fno-color-diagnostics",
  `-Wl,-z,stack-size=${64 << 20},--stack-first`,
];
const SANITIZED = [
  "-O0",
  "-g",
  "-w",
  "-fsanitize=bounds,null,return,integer-divide-by-zero",
  "-fsanitize-trap=all",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];

function tree(files: [path: string, text: string][]): Tree {
  const root: Tree = {};
  for (const [path, text] of files) {
    const names = path.split("/");
    const name = names.pop() ?? "";
    names.reduce((folder, next) => (folder[next] ??= {}) as Tree, root)[name] = text;
  }
  return root;
}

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

  async compile({
    language,
    file,
    text,
    support,
    flags,
    is_sanitized,
  }: Recipe): Promise<{ program: Uint8Array | undefined; said: string }> {
    const extras = /\b(system|clock)\b/.test(text) ? [`browser.${language}`] : [];
    const helpers = language === "cpp" && /\b__(gcd|lg)\b/.test(text) ? ["-include", "gcc.h"] : [];
    const files = tree([[file, text], [`browser.${language}`, browser], ["gcc.h", gcc], ...support]);
    const args = [...flags, ...FLAGS, ...helpers, ...(is_sanitized ? SANITIZED : []), file, ...extras, "-o", "a.wasm"];
    const built = await tool(language === "c" ? "clang" : "clang++", args, files);
    return { program: built.files?.["a.wasm"] as Uint8Array | undefined, said: built.said };
  },

  /** The innermost line of `file` in a trap's stack, and the check that failed. */
  async locate(program: Uint8Array, stack: string, file: string): Promise<{ line: number | null; cause?: string }> {
    const files = { "a.wasm": program };
    // A browser counts from the start of the module, and debug information from that of its code.
    const code = /CODE +\w+ (\w+)/.exec((await tool("objdump", ["-h", "a.wasm"], files)).said)?.[1] ?? "0";
    const offsets = [...stack.matchAll(/wasm-function\[\d+\]:0x(\w+)/g)].map(
      ([, offset = ""]) => parseInt(offset, 16) - parseInt(code, 16),
    );
    const frames = offsets.length
      ? (await tool("symbolizer", ["--obj=a.wasm", ...offsets.map((offset) => `0x${offset.toString(16)}`)], files)).said
      : "";
    const line = new RegExp(`${file}:([1-9]\\d*)`).exec(frames)?.[1];
    // Clang names an inlined frame after the check.
    return {
      line: line ? Number(line) : null,
      cause: /__clang_trap_msg\$[^$\n]*\$(?:[^\n]*assertion )?([^\n]*)/.exec(frames)?.[1],
    };
  },
};

export type ClangApi = typeof api;
serve(api);
