import type { EditorState, Extension } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";
import { diffArrays } from "diff";

const GIVEN = Decoration.line({ class: "given-line" });
const TO_DO = Decoration.line({ class: "to-do-line" });
/** Past this many changed lines, comparing would slow the typing down. */
const MAX_EDITS = 1000;

/** Marks the lines that are still as the starter has them, and those that it leaves to do. */
export function givenLines(original: string): Extension {
  function marks({ doc }: EditorState): DecorationSet {
    const runs = diffArrays(original.split("\n"), doc.toJSON(), { maxEditLength: MAX_EDITS }) ?? [];
    const lines = runs
      .filter(({ removed }) => !removed)
      .flatMap(({ value, added }) => value.map((text) => ({ text, added })));
    return Decoration.set(
      lines.flatMap(({ text, added }, index) =>
        added ? [] : (text.includes("TODO") ? TO_DO : GIVEN).range(doc.line(index + 1).from),
      ),
    );
  }
  return EditorView.decorations.compute(["doc"], marks);
}
