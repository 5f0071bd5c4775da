// Takes the place of an accessor of Piece that has failed its own check, in grading and in replays.

type Method = (...args: unknown[]) => unknown;

export function doNothing(): void {}

/** Gives an object a method that even a field of the same name cannot replace. */
export function pin(object: object, name: string, method: (...args: never[]) => unknown): void {
  Object.defineProperty(object, name, { get: () => method, set: doNothing, configurable: true });
}

/** For each accessor: its setter, and the constructor argument that gives its first value. */
const ACCESSORS: Record<string, { field: string; setter?: string; argument?: number }> = {
  getType: { field: "type", argument: 0 },
  getX: { field: "x", setter: "setX", argument: 1 },
  getY: { field: "y", setter: "setY", argument: 2 },
  getColor: { field: "color", setter: "setColor", argument: 3 },
  hasActed: { field: "acted", setter: "setActed" },
};

function replaceAccessor(piece: Record<string, unknown>, getter: string, args: unknown[]): void {
  const { setter, argument, field } = ACCESSORS[getter];
  // Subclasses may use a protected field directly, so the value is kept under its usual name.
  piece[field] = argument === undefined ? false : args[argument];
  pin(piece, getter, () => piece[field]);
  if (setter === undefined) return;
  const own = piece[setter] as Method;
  pin(piece, setter, (value) => {
    try {
      // The student's other methods may read what this stores.
      own.call(piece, value);
    } catch {
      // Its fault is charged already.
    }
    piece[field] = value;
  });
}

export function isAccessor(name: string): boolean {
  return Object.hasOwn(ACCESSORS, name) || name === "getColorWord";
}

/** @param args - what Piece's constructor was given for this piece */
export function standIn(object: object, names: string[], args: unknown[]): void {
  const piece = object as Record<string, Method>;
  for (const name of names.filter(isAccessor)) {
    if (name !== "getColorWord") replaceAccessor(piece, name, args);
    else
      pin(piece, name, () =>
        String(piece.getColor()).replace(/^./, (first) => first.toUpperCase()),
      );
  }
}
