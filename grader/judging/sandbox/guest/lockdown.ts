const MAX_LINES = 5;
const MAX_LINE_LENGTH = 200;

/** The first lines that student code printed. */
export const printed: string[] = [];

function print(...values: unknown[]): void {
  if (printed.length >= MAX_LINES) return;
  // Objects are not opened: printing must never run student code, and so never fail.
  const words = values.map((value) => (Object(value) === value ? "[object]" : String(value)));
  printed.push(words.join(" ").slice(0, MAX_LINE_LENGTH));
}

/** Lets `this.name = ...` go on working on objects that inherit from a frozen prototype. */
function keepOverridable(prototype: object, key: string): void {
  const value: unknown = Reflect.get(prototype, key);
  Object.defineProperty(prototype, key, {
    get: () => value,
    set(this: object, own: unknown) {
      if (this === prototype) throw new TypeError(`'${key}' is read-only`);
      Object.defineProperty(this, key, { value: own, writable: true, configurable: true });
    },
  });
}

const world = globalThis as Record<string, unknown>;

/** Takes chance and time out of the language, and gives it a console. */
export function makeRepeatable(random: () => number): void {
  Math.random = random;
  const RealDate = Date;
  RealDate.now = () => 0;
  world.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
    construct: (target, args, self) => Reflect.construct(target, args.length ? args : [0], self),
    apply: () => new RealDate(0).toUTCString(),
  });
  world.console = new Proxy({}, { get: () => print });
}

/** Makes the language repeatable, and freezes it, so that student code cannot bend the driver. */
export function lockDown(random: () => number): void {
  makeRepeatable(random);
  for (const key of ["toString", "valueOf", "constructor"]) keepOverridable(Object.prototype, key);
  const arrayIterator: object = Object.getPrototypeOf([].values());
  const shared: unknown[] = [
    arrayIterator,
    Object.getPrototypeOf(arrayIterator),
    Object.getPrototypeOf(new Map().values()),
    Object.getPrototypeOf(new Set().values()),
  ];
  for (const name of Object.getOwnPropertyNames(world)) {
    const value = world[name] as { prototype?: object } | undefined;
    Object.defineProperty(world, name, { writable: false, configurable: false });
    if (name.endsWith("Error") && value?.prototype) {
      keepOverridable(value.prototype, "name");
      keepOverridable(value.prototype, "message");
    }
    if (value !== world) shared.push(value, value?.prototype);
  }
  for (const value of shared) Object.freeze(value);
}
