import { acceptCompletion } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { Annotation, EditorState, type ChangeSpec, type Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { diffLines } from "diff";
import type { Site } from "../site";
import type { Mark } from "../tools";
import { assistance, type Assistant } from "./assist";
import { givenLines } from "./given-lines";
import { below, isGiven } from "./paths";

/** On a change that was not typed here. */
const FROM_OUTSIDE = Annotation.define<true>();

interface Surroundings {
  textOf(file: string): string;
  edited(file: string, text: string): void;
  assistantFor(file: string): Assistant;
}

/** Only the lines that differ, so that the cursor stays where it is. */
function changesTo(doc: Text, text: string): ChangeSpec[] {
  let at = 0;
  return diffLines(doc.toString(), text).flatMap(({ value, added, removed }): ChangeSpec => {
    const from = at;
    if (added) return { from, insert: value };
    at += value.length;
    return removed ? { from, to: at } : [];
  });
}

function diagnosticOf(doc: Text, { line = 1, text: message, severity }: Mark): Diagnostic {
  const { from, to, text } = doc.line(Math.min(line, doc.lines));
  return { from: from + text.length - text.trimStart().length, to, message, severity };
}

/** Shows one file at a time. Each keeps its cursor and its history. */
export class Editor {
  readonly view = new EditorView();
  file = "";
  private readonly states = new Map<string, EditorState>();
  private marks: Mark[] = [];

  constructor(
    private readonly site: Site,
    private readonly surroundings: Surroundings,
  ) {}

  /** How far the student has got with what they are typing. */
  get progress(): "unparsed" | "midLine" | "finished" {
    const { state } = this.view;
    const cursor = syntaxTree(state).cursor();
    while (cursor.next()) if (cursor.type.isError) return "unparsed";
    const { head } = state.selection.main;
    const before = state.sliceDoc(state.doc.lineAt(head).from, head);
    return /(^|[;}])\s*$/.test(before) ? "finished" : "midLine";
  }

  open(file: string, line?: number): void {
    const { view } = this;
    this.states.set(this.file, view.state);
    this.file = file;
    view.setState(this.states.get(file) ?? this.stateOf(file));
    this.refresh();
    this.mark(this.marks);
    const { doc, selection } = view.state;
    const anchor = line ? doc.line(Math.min(line, doc.lines)).to : selection.main.head;
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  /** Takes up a change from elsewhere. It can be undone like any other. */
  refresh(): void {
    const changes = changesTo(this.view.state.doc, this.surroundings.textOf(this.file));
    this.view.dispatch({ changes, annotations: FROM_OUTSIDE.of(true) });
  }

  mark(marks: Mark[]): void {
    this.marks = marks;
    const { state } = this.view;
    const own = marks.filter(({ file }) => file === this.file);
    const diagnostics = own.map((mark) => diagnosticOf(state.doc, mark));
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  private stateOf(file: string): EditorState {
    const { textOf, edited, assistantFor } = this.surroundings;
    const isLocked = isGiven(this.site, file);
    const label = `${below(this.site, file)}${isLocked ? ", given and read-only" : ""}`;
    const forCode = [
      javascript({ typescript: true }),
      syntaxHighlighting(classHighlighter),
      assistance(assistantFor(file)),
      lintGutter(),
    ];
    return EditorState.create({
      doc: textOf(file),
      extensions: [
        file.endsWith(".ts") ? forCode : [],
        basicSetup,
        file in this.site.starter ? givenLines(this.site.starter[file]) : [],
        keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
        EditorView.lineWrapping,
        EditorState.readOnly.of(isLocked),
        EditorView.contentAttributes.of({
          "aria-label": label,
          "aria-describedby": "keys",
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.every((one) => one.annotation(FROM_OUTSIDE)))
            edited(file, state.doc.toString());
        }),
      ],
    });
  }
}
