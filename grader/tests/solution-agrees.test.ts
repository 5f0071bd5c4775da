import ts from "typescript";
import { compiled, edited, type Name } from "./support/compiled";

/** The public side of each class that the starter has: every signature, with its doc comment. */
function contractOf(name: Name, side: "starter" | "solution") {
  const { trees, starter } = compiled(name, edited(name, {}, side));
  const squeeze = (text: string) => text.replace(/\s+/g, " ").trim();
  const specOf = (node: ts.Node) => {
    const before = node.getFullText().slice(0, node.getLeadingTriviaWidth());
    return /\/\*\*[^]*/.exec(before)?.[0] ?? "";
  };
  const entry = (node: ts.Node, end: number) => ({
    signature: squeeze(node.getSourceFile().text.slice(node.getStart(), end)),
    spec: squeeze(specOf(node)),
  });
  const isPublic = (node: ts.ClassElement) =>
    !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier);
  const bodyOf = (node: ts.Node) => (node as ts.MethodDeclaration).body;
  return [...starter.sources.keys()]
    .flatMap((file) => [...trees.get(file)!.statements])
    .filter((node) => !ts.isImportDeclaration(node))
    .flatMap((node) =>
      ts.isClassDeclaration(node)
        ? [
            entry(node, node.members.pos),
            ...node.members
              .filter(isPublic)
              .map((member) => entry(member, bodyOf(member)?.pos ?? member.end)),
          ]
        : [entry(node, node.end)],
    );
}

test.each(["jman", "robots"] as const)(
  "the %s solution has the starter's signatures and given specs",
  (name) => {
    const starter = contractOf(name, "starter");
    expect(starter.length).toBeGreaterThan(15);
    expect(starter.some(({ spec }) => spec !== "")).toBe(true);
    expect(contractOf(name, "solution")).toEqual(
      starter.map(({ signature, spec }) => ({ signature, spec: spec || expect.any(String) })),
    );
  },
);
