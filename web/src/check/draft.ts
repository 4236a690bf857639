// The visitor's code, which survives a reload. What an example or a file replaces can be brought back.
import { analyse } from "chardet";
import wrongCpp from "../../../docs/wrong.cpp?raw";
import { load, save } from "../storage";
import { words } from "../words";
import { Editor, LONGEST_SOURCE } from "./editor";
import type { Language } from "./run";
import wrongPython from "./wrong.py?raw";

const BY_EXTENSION: Record<string, Language> = { c: "c", cpp: "cpp", cc: "cpp", cxx: "cpp", py: "py" };

// Code is mostly ASCII, so over all encodings a few Korean comments score best as a Western one.
const ENCODINGS = /^(UTF-8|UTF-16|EUC-KR)/;

const decoded = (bytes: Uint8Array): string =>
  new TextDecoder(analyse(bytes).find(({ name }) => ENCODINGS.test(name))?.name).decode(bytes);

interface Code {
  language: Language;
  source: string;
}

export class Draft {
  code = load<Code>("code", { language: "cpp", source: "" });
  /** The most recent is last. */
  private replaced = load<Code[]>("replaced", []);
  readonly editor: Editor;

  constructor(
    private readonly say: (problem: () => string) => void,
    private readonly onReplaced: () => void,
  ) {
    this.editor = new Editor(this.code.source, {
      changed: (source) => this.keep({ ...this.code, source }),
      tooLong: () => say(() => words().check.hugeSource),
      dropped: (file) => void this.open(file),
    });
  }

  get canGoBack(): boolean {
    return this.replaced.length > 0;
  }

  keep(code: Code): void {
    this.code = code;
    if (!save("code", code) || !save("replaced", this.replaced)) this.say(() => words().check.notSaved);
  }

  private put(code: Code): void {
    this.keep(code);
    this.editor.replace(code.source);
    this.onReplaced();
  }

  private replace(code: Code): void {
    const isOwn = ![code.source, wrongCpp, wrongPython].includes(this.code.source) && this.code.source.trim();
    if (isOwn) this.replaced = [...this.replaced.slice(-9), this.code];
    this.put(code);
  }

  showExample(): void {
    this.replace(
      this.code.language === "py" ? { language: "py", source: wrongPython } : { language: "cpp", source: wrongCpp },
    );
  }

  /** Swaps, so that edits to the example are not lost either. */
  goBack(): void {
    const earlier = this.replaced.pop();
    if (earlier) this.replace(earlier);
  }

  async open(file: File): Promise<void> {
    const extension = file.name.split(".").pop()?.toLowerCase() ?? "";
    const language =
      extension === "txt" ? this.code.language : Object.hasOwn(BY_EXTENSION, extension) && BY_EXTENSION[extension];
    if (!language) this.say(() => words().check.otherFile);
    else if (file.size > LONGEST_SOURCE) this.say(() => words().check.hugeSource);
    else this.replace({ language, source: decoded(new Uint8Array(await file.arrayBuffer())) });
  }
}
