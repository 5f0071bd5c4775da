// Runs a student's files, in Jest, a page or the grader's sandbox. It decides what an import gives,
// and what happens to a file that cannot load.
import { describe, loadError } from "./thrown";

export type Exports = Record<string, unknown>;

/** Runs a file's top level, and returns the classes declared there. */
export type Factory = (exported: Exports, require: (specifier: string) => Exports) => Exports;

/** For each file, where its imports lead, or the reason why it is never run. */
export type Links = Record<string, { imports: Record<string, string> } | { fault: string }>;

/** What a host may want to hear of while files load. */
export interface Listener {
  /** Names the file whose top level is running from now on, or "" for none. */
  running?(file: string): void;
  /** Sees each file as soon as it has run, before any file that imports it. */
  loaded?(file: string, exported: Exports): void;
  /** A class is used although its file does not export it by name. */
  unexported?(file: string, name: string): void;
}

/** Editors add an import of Node's console unasked. It is a type error, but it runs. */
const CONSOLE: Exports = new Proxy(
  {},
  { get: (_, name) => (name === "default" ? console : Reflect.get(console, name)) },
);

export class Loader {
  private readonly loaded = new Map<string, Exports>();
  private running = "";

  constructor(
    private readonly links: Links,
    private readonly factoryOf: (file: string) => Factory,
    private readonly listener: Listener = {},
  ) {}

  /** The exports of a file, which is run on first use. */
  load(file: string): Exports {
    if (!this.loaded.has(file)) {
      // In an import cycle, a file gets these exports while they are still incomplete.
      const exported: Exports = {};
      this.loaded.set(file, exported);
      const complete = this.run(file, exported, (other) => this.load(other));
      this.loaded.set(file, complete);
    }
    return this.loaded.get(file) as Exports;
  }

  /** Runs a file, and gives its exports. Jest calls this, as it keeps the loaded files itself. */
  run(file: string, exported: Exports, load: (file: string) => Exports): Exports {
    const link = this.links[file];
    if ("fault" in link) return this.broken(file, link.fault);
    const require = (specifier: string): Exports =>
      Object.hasOwn(link.imports, specifier)
        ? load(link.imports[specifier])
        : this.outside(file, specifier);
    const importer = this.running;
    this.listener.running?.((this.running = file));
    try {
      this.lend(file, exported, this.factoryOf(file)(exported, require));
      this.listener.loaded?.(file, exported);
    } catch (caught) {
      const { message, stack, brokenFile } = describe(caught);
      const why = brokenFile ? message : `${file} throws while it loads: ${message}`;
      exported = this.broken(brokenFile ?? file, why, stack);
    }
    this.listener.running?.((this.running = importer));
    return exported;
  }

  /** A class that a file has to export. Using it throws if there is none. */
  loadClass<Class>(file: string, name: string): Class {
    const found = this.load(file)[name] ?? this.broken(file, `${file} has no class ${name}.`)[name];
    return found as Class;
  }

  /** What an import gives if it leads to none of the student's files. */
  private outside(file: string, specifier: string): Exports {
    if (/^(node:)?console$/.test(specifier)) return CONSOLE;
    const message = `${file} imports "${specifier}", which is not part of the submission.`;
    return this.broken(file, message, describe(new Error(message)).stack);
  }

  /** Exports that throw only when they are used, so that a broken file costs only what needs it. */
  private broken(brokenFile: string, message: string, stack = ""): Exports {
    const cause = { message, stack, brokenFile };
    const refuse = (): never => {
      throw loadError(cause);
    };
    const unusable = new Proxy(class {}, {
      get: (_, key) => (key === Symbol.hasInstance ? () => false : refuse()),
      apply: refuse,
      construct: refuse,
    });
    return new Proxy({}, { get: (_, key) => (key === "__esModule" ? true : unusable) });
  }

  /** Serves a class whose `export` is missing or default, so that the rest of the code can run. */
  private lend(file: string, exported: Exports, declared: Exports): void {
    for (const name of Object.keys(declared)) {
      if (name in exported) continue;
      Object.defineProperty(exported, name, {
        configurable: true,
        get: () => {
          this.listener.unexported?.(file, name);
          return declared[name];
        },
        set: (value: unknown) => (declared[name] = value),
      });
    }
  }
}
