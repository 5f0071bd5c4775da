// Edits that fill the starter's stubs, so that no style has to copy the given specs.
type Edit = [from: RegExp, to: string];

/** Replaces the bodies of the named methods; `constructor` is a name too. */
export function bodies(code: Record<string, string>): Edit[] {
  return Object.entries(code).map(([name, body]) => [
    new RegExp(`(^  (?:private )?${name}\\(.*\\{$)[^]*?^  \\}`, "m"),
    `$1\n${body}\n  }`,
  ]);
}

/** Puts declarations where Piece.ts asks for the fields. */
export function fields(code: string): Edit {
  return [/\/\/ TODO \(step 1\): declare.*/, code];
}

/** Adds imports, or any other code, after a file's last import. */
export function afterImports(code: string): Edit {
  return [/^import .*$(?![^]*^import )/m, `$&\n${code}`];
}

/** Deletes one of J*Man's optional helpers, with its spec. */
export function withoutHelper(name: string): Edit {
  return [new RegExp(`/\\*\\*(?:(?!\\*/)[^])*\\*/\\s+private ${name}\\([^]*?^  \\}`, "m"), ""];
}

/** The one-line getters and setters of Piece, given the expression that holds each value. */
export function accessors(at: Record<"type" | "x" | "y" | "color" | "acted", string>): Edit[] {
  return bodies({
    getType: `return ${at.type};`,
    getX: `return ${at.x};`,
    setX: `${at.x} = x;`,
    getY: `return ${at.y};`,
    setY: `${at.y} = y;`,
    getColor: `return ${at.color};`,
    setColor: `${at.color} = color;`,
    hasActed: `return ${at.acted};`,
    setActed: `${at.acted} = acted;`,
  });
}
