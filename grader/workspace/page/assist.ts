// Completion, with the import that a name needs, and specs on hover.
import {
  autocompletion,
  closeCompletion,
  insertCompletionText,
  selectedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { Prec, type Extension } from "@codemirror/state";
import { activateHover, hoverTooltip, keymap, type EditorView } from "@codemirror/view";
import { html } from "../../../starter/kit/shell/elements";
import type { Described, Suggestion } from "../tools/language";

/** Answers about a place in the file as it is now. */
export interface Assistant {
  suggest(at: number): Promise<Suggestion[] | undefined>;
  describe(at: number, label?: string): Promise<Described | undefined>;
}

const ICONS: Record<string, string> = { const: "constant", let: "variable", alias: "class" };

function specBox({ signature, spec }: Described): HTMLElement {
  const paragraphs = spec.map((text) => html("p", {}, text));
  return html(
    "div",
    { class: "spec-box", role: "status" },
    html("code", {}, signature),
    ...paragraphs,
  );
}

/** After a word that is already whole, Enter starts a new line. */
function closeIfTypedOut(view: EditorView): boolean {
  const { state } = view;
  const { label, detail } = selectedCompletion(state) ?? {};
  const word = state.wordAt(state.selection.main.head);
  if (word && !detail && state.sliceDoc(word.from, word.to) === label) closeCompletion(view);
  return false;
}

export function assistance({ suggest, describe }: Assistant): Extension {
  function completionOf({ label, kind, rank, edits }: Suggestion, at: number): Completion {
    return {
      label,
      type: ICONS[kind] ?? kind,
      boost: -Number.parseInt(rank),
      detail: edits.length > 0 ? "adds the import" : undefined,
      info: () => describe(at, label).then((found) => (found ? specBox(found) : null)),
      apply: (view, _completion, from, to) =>
        view.dispatch(insertCompletionText(view.state, label, from, to), { changes: edits }),
    };
  }

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const { pos, state, explicit } = context;
    const word = context.matchBefore(/#?[a-z_$][\w$]*/i);
    const isText = /Comment|Number/.test(syntaxTree(state).resolveInner(pos, -1).name);
    if (!explicit && (isText || !(word || context.matchBefore(/\./)))) return null;
    const found = await suggest(pos);
    const options = found?.map((one) => completionOf(one, pos)) ?? [];
    return { from: word?.from ?? pos, options, validFor: /^[\w$]*$/ };
  }

  return [
    Prec.highest(keymap.of([{ key: "Enter", run: closeIfTypedOut }])),
    autocompletion({ override: [complete] }),
    hoverTooltip(async (_view, pos) => {
      const found = await describe(pos);
      return found ? { pos, create: () => ({ dom: specBox(found) }) } : null;
    }),
    keymap.of([
      {
        key: "F1",
        run(view): boolean {
          activateHover(view, view.state.selection.main.head, 1, { until: () => true });
          return true;
        },
      },
    ]),
  ];
}
