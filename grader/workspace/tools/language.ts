// What the editor asks of TypeScript's language service.
import ts from "typescript";
import { jestTypes } from "virtual:assignment";
import { attempt } from "../../../starter/kit/code/compile/budget";
import { environmentOf } from "../../../starter/kit/code/compile/environment";
import type { Finding } from "../../../starter/kit/code/findings";
import { EXPECTATIONS, isOwnTest, JEST_GLOBALS } from "../../../starter/kit/code/own-tests/files";
import type { Project } from "../../../starter/kit/work/project";
import type { Texts } from "../site";

export interface Edit {
  from: number;
  to: number;
  insert: string;
}

export interface Suggestion {
  label: string;
  kind: string;
  /** The lower, the likelier. */
  rank: string;
  /** The import that it needs. */
  edits: Edit[];
}

/** A declaration, and its spec. */
export interface Described {
  signature: string;
  spec: string[];
}

const [LIBRARY, JEST] = ["/lib.d.ts", "/jest.d.ts"];
const PREFERENCES: ts.UserPreferences = {
  includeCompletionsForModuleExports: true,
  importModuleSpecifierPreference: "relative",
  quotePreference: "double",
};
const LAYOUT = ts.getDefaultFormatCodeSettings("\n");

let texts = new Map<string, string>();
let service: ts.LanguageService | undefined;

/** Asks about a file. One in src/ sees neither the tests nor Jest. */
function ask<Answer>(
  project: Project,
  file: string,
  question: (service: ts.LanguageService, path: string) => Answer,
): Answer | undefined {
  const { name } = project.assignment;
  const { library, options } = environmentOf(project.host);
  const isSource = file.startsWith(`${name}/src/`) && !file.endsWith(".test.ts");
  const isSeen = (other: string): boolean =>
    isSource
      ? other.startsWith(`${name}/src/`) && !other.endsWith(".test.ts")
      : other.startsWith(`${name}/src/`) ||
        other.startsWith(`${name}/steps/`) ||
        [`${name}/view/kinds.ts`, EXPECTATIONS.slice("../".length)].includes(other);
  const seen = project.filesIn(".", true).filter((one) => one.endsWith(".ts") && isSeen(one));
  texts = new Map(seen.map((one) => [`/${one}`, project.read(one) ?? ""]));
  texts.set(LIBRARY, library.text);
  if (!isSource) texts.set(JEST, jestTypes);

  service ??= ts.createLanguageService({
    getCompilationSettings: () => options,
    getScriptFileNames: () => [...texts.keys()],
    getScriptVersion: (path) => texts.get(path) ?? "",
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(texts.get(path) ?? ""),
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () => LIBRARY,
    useCaseSensitiveFileNames: () => true,
    fileExists: (path) => texts.has(path),
    readFile: (path) => texts.get(path),
  });
  const asked = attempt(() => ({ answer: question(service as ts.LanguageService, `/${file}`) }));
  if (!asked) service = undefined;
  return asked?.answer;
}

function editsOf({ textChanges }: ts.FileTextChanges): Edit[] {
  return textChanges.map(({ span: { start, length }, newText }) => ({
    from: start,
    to: start + length,
    insert: newText,
  }));
}

function described(found?: ts.QuickInfo | ts.CompletionEntryDetails): Described | undefined {
  const words = (parts?: ts.SymbolDisplayPart[]): string =>
    ts.displayPartsToString(parts).replace(/\{@link (.*?) ?\}/g, "$1");
  const tags = found?.tags?.map(({ name, text }) => `@${name} ${words(text)}`) ?? [];
  const spec = [words(found?.documentation), ...tags].filter(Boolean);
  return found && { signature: words(found.displayParts), spec };
}

export function suggestions(project: Project, file: string, at: number): Suggestion[] | undefined {
  return ask(project, file, (service, path) =>
    service.getCompletionsAtPosition(path, at, PREFERENCES)?.entries.map((entry) => {
      const { name, kind, sortText, source, data } = entry;
      const details =
        source === undefined
          ? undefined
          : service.getCompletionEntryDetails(path, at, name, LAYOUT, source, PREFERENCES, data);
      const changes = details?.codeActions?.flatMap((action) => action.changes) ?? [];
      return { label: name, kind, rank: sortText, edits: changes.flatMap(editsOf) };
    }),
  );
}

/** What stands at a place in a file, or else the suggestion `label` there. */
export function describe(
  project: Project,
  file: string,
  at: number,
  label?: string,
): Described | undefined {
  return ask(project, file, (service, path) =>
    described(
      label === undefined
        ? service.getQuickInfoAtPosition(path, at)
        : service.getCompletionEntryDetails(path, at, label, LAYOUT, undefined, {}, undefined),
    ),
  );
}

/** The new text of each file whose imports have to change when a file is renamed. */
export function importsAfterRenaming(project: Project, from: string, to: string): Texts {
  const changed = ask(project, "", (service) =>
    service.getEditsForFileRename(`/${from}`, `/${to}`, LAYOUT, PREFERENCES),
  );
  const applied = (changes: ts.FileTextChanges): string =>
    editsOf(changes).reduceRight(
      (text, edit) => text.slice(0, edit.from) + edit.insert + text.slice(edit.to),
      texts.get(changes.fileName) ?? "",
    );
  return Object.fromEntries(changed?.map((one) => [one.fileName.slice(1), applied(one)]) ?? []);
}

/** The compiler's errors in the student's own tests. They cost nothing, but may explain a failure. */
export function errorsInTests(project: Project, files: Texts): Finding[] {
  const tests = Object.keys(files).filter((file) => isOwnTest(file, files[file]));
  const errorsIn = (service: ts.LanguageService, path: string): ts.Diagnostic[] => {
    const syntax = service.getSyntacticDiagnostics(path);
    return syntax.length > 0 ? syntax.slice(0, 1) : service.getSemanticDiagnostics(path);
  };
  return tests.flatMap((file) =>
    (ask(project, file, errorsIn) ?? [])
      .map(({ start = 0, messageText }) => ({
        file,
        line: files[file].slice(0, start).split("\n").length,
        text: ts.flattenDiagnosticMessageText(messageText, " "),
      }))
      .filter(({ text }) => !text.includes(JEST_GLOBALS)),
  );
}
