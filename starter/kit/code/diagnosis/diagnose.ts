// The one diagnosis behind the page, the commands and the grader's feedback.
import ts from "typescript";
import { attempt } from "../compile/budget";
import type { Checked } from "../compile/check";
import type { ParsedCode } from "../compile/code";
import { placeOf } from "../compile/program";
import type { Sources, Starter } from "../compile/starter";
import { placeText, type Finding } from "../findings";
import { runawayComment } from "./comments";
import { cyclesIn } from "./cycles";
import { lostNames } from "./outline";
import { slipsIn } from "./slips";
import { explainTypeError } from "./type-errors";

/** A likely cause of what goes wrong. */
export interface Diagnosis extends Finding {
  /** Only the first two kinds count as the compiler's errors. */
  kind: "syntax" | "type" | "cycle" | "slip";
  stopsLoading?: boolean;
  /** An import leads nowhere. */
  lacksFile?: boolean;
}

/** Only this many errors are explained. The rest keep the compiler's words. */
const MOST_EXPLAINED = 50;
/** The order in which causes are shown. */
const RANKS = [
  "stopsLoading",
  "root",
  "slip",
  "declaration",
  "other",
  "effect",
  "given",
  "harmless",
] as const;

type Rank = (typeof RANKS)[number];
type Ranked = [rank: Rank, diagnosis: Diagnosis];

const isRoot = (rank: Rank): boolean => rank === "root" || rank === "stopsLoading";

/** Whether the member or statement around a node is just as it was given. */
function isGiven(node: ts.Node, { sources }: Starter): boolean {
  const part = ts.findAncestor(
    node,
    (one) => ts.isClassElement(one) || (!!one.parent && ts.isSourceFile(one.parent)),
  );
  return !!part && !!sources.get(placeOf(node).file)?.includes(part.getText());
}

function typeErrorsIn(
  starter: Starter,
  trees: ReadonlyMap<string, ts.SourceFile>,
  { program, errors }: Checked,
): Ranked[] {
  return errors.map((error, index) => {
    const tree = trees.get(error.file);
    const isExplained = tree && error.code !== undefined && index < MOST_EXPLAINED;
    const cause = isExplained ? attempt(() => explainTypeError(error, tree, program)) : undefined;
    const { file, line, text } = cause ? { ...placeOf(cause.at), text: cause.text } : error;
    const isInBody = cause ? ts.findAncestor(cause.at, ts.isBlock) : error.code !== undefined;
    const rank = cause?.rank ?? (isInBody ? "other" : "declaration");
    const follows = cause && !isRoot(rank) && isGiven(cause.at, starter);
    return [
      follows ? "given" : rank,
      { file, line, text, kind: "type", lacksFile: cause?.lacksFile },
    ];
  });
}

/** All that is wrong with the code, or likely to be, with the likeliest cause first. */
export function diagnose(
  { starter, trees, syntaxErrors }: ParsedCode,
  own: Sources,
  checked: Checked,
): Diagnosis[] {
  const checker = checked.program.getTypeChecker();
  const ranked = syntaxErrors.map((error): Ranked => [
    "stopsLoading",
    { ...error, kind: "syntax" },
  ]);
  const add = (rank: Rank, at: ts.Node, text: string, kind: Diagnosis["kind"] = "slip"): number =>
    ranked.push([rank, { ...placeOf(at), text, kind }]);
  for (const { at, text, stopsLoading } of cyclesIn(trees, checked, starter.pageImports))
    add(stopsLoading ? "stopsLoading" : "harmless", at, text, "cycle");
  for (const [file, tree] of trees) {
    if (tree === starter.trees.get(file)) continue;
    const comment = runawayComment(file, tree.text);
    if (comment) ranked.push(["root", { ...comment, kind: "slip" }]);
    for (const { at, text, rank } of attempt(() => slipsIn(tree, checker)) ?? [])
      add(rank ?? "slip", at, text);
  }
  const slips = new Map(
    ranked.filter(([, { kind }]) => kind === "slip").map((one) => [placeText(one[1]), one]),
  );
  const errors = typeErrorsIn(starter, trees, checked);
  const breaksGivenCode =
    errors.some(([rank]) => rank === "given") && !errors.some(([rank]) => isRoot(rank));
  const lost = attempt(() => lostNames(starter, { trees, own, checker, breaksGivenCode }));
  for (const { at, text, rank } of lost ?? []) add(rank ?? "root", at, text);
  const imports = [...checked.imports.values()].flatMap((ofFile) => [...ofFile]);
  for (const [specifier, { file }] of imports.filter(([, { wrongCase }]) => wrongCase)) {
    const text = `The import "${specifier.text}" and the file ${file} differ in letter case. That costs no points, but other tools may refuse it.`;
    add("harmless", specifier, text);
  }

  // An error in given code follows from one in the student's own.
  const hasOwnError = errors.some(([rank]) => rank !== "given");
  for (const [rank, error] of errors) {
    if (rank === "given" && hasOwnError) continue;
    // A slip explains the compiler's errors on its line.
    const slip = isRoot(rank) ? undefined : slips.get(placeText(error));
    ranked.push(slip ? [slip[0], { ...error, text: slip[1].text }] : [rank, error]);
  }
  const distinct = new Map<string, Diagnosis>();
  for (const [rank, diagnosis] of ranked.sort(([a], [b]) => RANKS.indexOf(a) - RANKS.indexOf(b))) {
    const key = `${placeText(diagnosis)} ${diagnosis.text}`;
    if (distinct.get(key)?.kind !== "type")
      distinct.set(key, { ...diagnosis, stopsLoading: rank === "stopsLoading" || undefined });
  }
  return [...distinct.values()];
}
