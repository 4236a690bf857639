// Runs Python, with Pyodide.
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Job, Outcome, Recipe } from "../../../types";
import { download } from "./download";
import judge from "./judge.py?raw";
import { serve } from "./serve";
import { Streams } from "./streams";

/** The page's policy already keeps other sites out of reach. This also closes our own, and its storage. */
const CLOSED = [
  "fetch",
  "XMLHttpRequest",
  "WebSocket",
  "WebSocketStream",
  "WebTransport",
  "EventSource",
  "Worker",
  "BroadcastChannel",
  "caches",
  "indexedDB",
  "navigator",
  "FontFace",
];

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;
let python: PyodideAPI;
let streams = new Streams();

/** The text of the recipe's support file, or nothing. A Python recipe has at most one. */
const supportOf = ({ support }: Recipe): string => support[0]?.[1] ?? "";

const api = {
  async load(site: string): Promise<void> {
    const scripts = await download("python", site, ["pyodide.js", "pyodide.asm.js"]);
    const [pyodide, runtime] = scripts as [
      { loadPyodide: typeof loadPyodide },
      { default: Options["createPyodideModule"] },
    ];
    python = await pyodide.loadPyodide({
      indexURL: site,
      createPyodideModule: runtime.default,
      jsglobals: Object.create(null),
    });
    for (let scope: object | null = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
      for (const name of CLOSED) Reflect.deleteProperty(scope, name);
    }
    python.setStdout({ write: (bytes: Uint8Array) => streams.write("stdout", bytes) });
    python.setStderr({ write: (bytes: Uint8Array) => streams.write("stderr", bytes) });
    python.runPython(judge);
  },

  /** Empty if there is none. */
  syntaxError: (recipe: Recipe): string => python.globals.get("syntax_error")(recipe.text, supportOf(recipe)),

  run(recipe: Recipe, { input, input_file }: Job): Outcome & { isFatal?: true } {
    streams = new Streams();
    try {
      return streams.exit(python.globals.get("run")(recipe.text, supportOf(recipe), input, input_file ?? ""));
    } catch (error) {
      // `os._exit` ends up here, and so does a full stack. The interpreter survives neither.
      const status = (error as { status?: unknown }).status;
      return {
        ...(typeof status === "number" ? streams.exit(status) : streams.crash(String(error))),
        isFatal: true,
      };
    }
  },
};

export type PythonApi = typeof api;
serve(api);
