// CodeMirror, with a limit on size and a mark for the line at fault.
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { words } from "../words";
import type { Language } from "./run";

export const LONGEST_SOURCE = 200_000;

const markLine = StateEffect.define<number>();
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, change) {
    const at = change.effects.find((effect) => effect.is(markLine))?.value;
    if (at !== undefined) return Decoration.set(Decoration.line({ class: "at-fault" }).range(at));
    return change.docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface Listeners {
  changed(source: string): void;
  tooLong(): void;
  dropped(file: File): void;
}

export class Editor {
  private readonly settings = new Compartment();
  private readonly view: EditorView;

  constructor(source: string, listeners: Listeners) {
    const drop = (event: DragEvent): boolean => {
      const file = event.dataTransfer?.files[0];
      if (file) listeners.dropped(file);
      return Boolean(file);
    };
    const extensions = [
      basicSetup,
      syntaxHighlighting(classHighlighter),
      markedLine,
      this.settings.of([]),
      EditorState.transactionFilter.of((change) => {
        if (change.newDoc.length <= LONGEST_SOURCE) return change;
        queueMicrotask(listeners.tooLong);
        return [];
      }),
      EditorView.domEventHandlers({ drop }),
      EditorView.updateListener.of((update) => update.docChanged && listeners.changed(update.state.doc.toString())),
    ];
    this.view = new EditorView({ doc: source, extensions });
    this.view.scrollDOM.tabIndex = 0;
  }

  /** The editor, set up for a language and for the page's own. */
  element(language: Language): HTMLElement {
    const labels = [
      EditorView.contentAttributes.of({ "aria-label": words().check.editor }),
      placeholder(words().check.placeholder),
    ];
    this.view.dispatch({ effects: this.settings.reconfigure([language === "py" ? python() : cpp(), labels]) });
    return this.view.dom;
  }

  replace(source: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: source } });
  }

  point(line: number, takesFocus: boolean): void {
    const { from } = this.view.state.doc.line(Math.max(1, Math.min(line, this.view.state.doc.lines)));
    this.view.dispatch({
      selection: { anchor: from },
      effects: [markLine.of(from), EditorView.scrollIntoView(from, { y: "center" })],
    });
    if (takesFocus) this.view.focus();
  }
}
