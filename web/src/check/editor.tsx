// The code editor, which shows the state's code and a check's marks on it.
import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import { Decoration, keymap, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { state, update } from "../state";
import type { CheckView } from "../types";
import { t } from "../words";
import { type Code, isSameCode } from "./state";
import { complain, LONGEST_SOURCE, open } from "./code-actions";

const [settings, marks] = [new Compartment(), new Compartment()];

// One for the whole visit, so that its history outlives a change of tab.
const editor = new EditorView({
  doc: state.peek().code.source,
  extensions: [
    basicSetup,
    keymap.of([indentWithTab]),
    indentUnit.of("    "),
    syntaxHighlighting(classHighlighter),
    settings.of([]),
    marks.of([]),
    EditorState.transactionFilter.of((change) => {
      if (change.newDoc.length <= LONGEST_SOURCE) return change;
      queueMicrotask(() => complain({ id: "huge-source" }));
      return [];
    }),
    EditorState.transactionExtender.of((change) => (change.docChanged ? { effects: marks.reconfigure([]) } : null)),
    EditorView.domEventHandlers({
      drop(event) {
        const file = event.dataTransfer?.files[0];
        if (file) void open(file);
        return Boolean(file);
      },
    }),
    EditorView.updateListener.of(({ docChanged, state: { doc } }) => {
      const { code } = state.peek();
      if (docChanged && doc.toString() !== code.source) update({ code: { ...code, source: doc.toString() } });
    }),
  ],
});
editor.scrollDOM.tabIndex = 0;

const lineOf = (doc: Text, number: number): { from: number; text: string } =>
  doc.line(Math.max(1, Math.min(number, doc.lines)));

function marked({ line, edits }: CheckView, doc: Text): Extension {
  const faults = line ? [Decoration.line({ class: "at-fault" }).range(lineOf(doc, line).from)] : [];
  const changes = edits.map((edit) => {
    const { from, text } = lineOf(doc, edit.line);
    const start = from + text.indexOf(edit.from);
    return Decoration.mark({ class: "to-edit", attributes: { "data-to": edit.to, "data-note": t("edit-note") } }).range(
      start,
      start + edit.from.length,
    );
  });
  return EditorView.outerDecorations.of(Decoration.set([...faults, ...changes], true));
}

function markedAsChanged(line: number, doc: Text): Extension {
  const mark = Decoration.line({ class: "changed-line" }).range(lineOf(doc, line).from);
  return EditorView.decorations.of(Decoration.set(mark));
}

function reveal(line: number): void {
  const { from } = lineOf(editor.state.doc, line);
  editor.scrollDOM.scrollTop = editor.lineBlockAt(from).top - editor.scrollDOM.clientHeight / 2;
}

export function goToLine(line: number): void {
  const { from } = lineOf(editor.state.doc, line);
  editor.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  editor.focus();
}

/** `view` is the result of a check of this very code. */
export function Editor({ code, view }: { code: Code; view: CheckView | null }): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current?.append(editor.dom), []);
  useLayoutEffect(() => {
    const { doc } = editor.state;
    if (doc.toString() !== code.source) editor.dispatch({ changes: { from: 0, to: doc.length, insert: code.source } });
  }, [code.source]);
  useLayoutEffect(() => {
    const labels = EditorView.contentAttributes.of({ "aria-label": t("editor"), "aria-describedby": "editor-help" });
    editor.dispatch({
      effects: settings.reconfigure([code.language === "py" ? python() : cpp(), labels, placeholder(t("placeholder"))]),
    });
  }, [code.language, state.value.lang]);
  const changed = state.value.changedLine;
  const changedLine = changed && isSameCode(changed.code, code) ? changed.line : null;
  useLayoutEffect(() => {
    const { doc } = editor.state;
    const allMarks = [view ? marked(view, doc) : [], changedLine ? markedAsChanged(changedLine, doc) : []];
    editor.dispatch({ effects: marks.reconfigure(allMarks) });
    const line = changedLine ?? view?.line ?? view?.edits[0]?.line;
    if (line) reveal(line);
  }, [view, changedLine, state.value.lang]);
  return <div ref={host} />;
}
