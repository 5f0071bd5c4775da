// TypeDoc, cut down to convert single declarations of a program that exists only in memory.
import type * as TypeDoc from "typedoc";
import ts from "typescript";
import { attempt } from "../../submission/compile/budget";
import type { MemberDeclaration } from "../../submission/compile/classes";

/** What TypeDoc's model holds on one declaration. */
export interface Reflected {
  comment?: TypeDoc.Comment;
  /** The comments that stand directly before parameters, by name. */
  parameterComments: Map<string, TypeDoc.Comment | undefined>;
}

export interface Reflector {
  reflectClass(node: ts.ClassLikeDeclaration): Reflected;
  reflectMember(declaration: MemberDeclaration): Reflected;
}

function symbolOf(node: ts.ClassElement, checker: ts.TypeChecker): ts.Symbol | undefined {
  if (node.name) return checker.getSymbolAtLocation(node.name);
  const owner = checker.getTypeAtLocation(node.parent).getSymbol();
  return owner?.members?.get(ts.InternalSymbolName.Constructor);
}

function own(comment: TypeDoc.Comment | undefined): TypeDoc.Comment | undefined {
  return comment?.inheritedFromParentDeclaration ? undefined : comment;
}

async function load(): Promise<(program: ts.Program) => Reflector> {
  const typedoc = await import("typedoc");
  const { Context, DeclarationReflection, ProjectReflection, ReflectionKind } = typedoc;
  const app = await typedoc.Application.bootstrap(
    { logLevel: "None", useTsLinkResolution: false },
    [],
  );
  const { converter } = app;
  // Plugins would copy inherited comments, drop what is @hidden, and read host files for @include.
  converter.trigger = () => {};
  // These three would look on the host for @document files, package.json and declaration maps.
  converter.processDocumentTags = () => {};
  converter.convertType = () => new typedoc.IntrinsicType("unknown");
  Context.prototype.createSymbolId = (symbol, declaration = symbol.declarations?.[0]) => {
    const packagePath = (declaration?.getSourceFile().fileName ?? "") as TypeDoc.NormalizedPath;
    const id = { packageName: "submission", packagePath, qualifiedName: symbol.name };
    return new typedoc.ReflectionSymbolId(id, declaration?.pos);
  };

  return (program) => {
    const project = new ProjectReflection("submission", new typedoc.FileRegistry());
    const context = new Context(converter, [program], project);
    context.setActiveProgram(program);
    const commentOn = (node: ts.Node): TypeDoc.Comment | undefined =>
      own(attempt(() => context.getNodeComment(node, false)));

    const signatureOf = ({
      node,
      callable,
    }: MemberDeclaration): TypeDoc.SignatureReflection | undefined => {
      const symbol = symbolOf(node, context.checker);
      // Converting the member alone spares the work on all that its class inherits.
      const owner = new DeclarationReflection("owner", ReflectionKind.Class, project);
      const scope = context.withScope(owner);
      scope.convertingClassOrInterface = true;
      if (symbol) converter.convertSymbol(scope, symbol);
      return owner.children
        ?.flatMap((child) => child.signatures ?? [])
        .find((signature) => project.getSymbolIdFromReflection(signature)?.pos === callable.pos);
    };

    return {
      reflectClass: (node) => ({
        comment: commentOn(ts.findAncestor(node, ts.isStatement) ?? node),
        parameterComments: new Map(),
      }),
      reflectMember: (declaration) => {
        const signature = attempt(() => signatureOf(declaration));
        const parameters = signature?.parameters ?? [];
        return {
          // TypeDoc makes no signature for some members, such as one whose name a field has too.
          comment: own(signature?.comment) ?? commentOn(declaration.node),
          parameterComments: new Map(parameters.map(({ name, comment }) => [name, own(comment)])),
        };
      },
    };
  };
}

let loaded: ReturnType<typeof load> | undefined;

/** Loads TypeDoc on the first call. That is not possible inside Jest's sandbox. */
export async function reflectorFor(program: ts.Program): Promise<Reflector> {
  return (await (loaded ??= load()))(program);
}
