import type { Host, Links, Remarks, Thrown } from "../protocol";
import { describe, loadError } from "./thrown";

export type Exports = Record<string, unknown>;
/** Runs a file's top level, and returns the classes declared there. */
export type Factory = (exported: Exports, require: (specifier: string) => Exports) => Exports;

export const factories = new Map<string, Factory>();
export const unexported: Remarks["unexported"] = [];

const loaded = new Map<string, Exports>();
const classes = new Map<string, unknown>();
let host: Host;
let links: Links;
let afterLoad: (file: string, exported: Exports) => void;
let loadingNow = "";

export function link(toHost: Host, files: Links): void {
  host = toHost;
  links = files;
}

/** Forgets all state of the student's modules. `hook` sees each file as soon as it has run. */
export function unload(hook: typeof afterLoad): void {
  loaded.clear();
  classes.clear();
  unexported.length = 0;
  afterLoad = hook;
}

/** Exports that throw only when used, so that a broken file costs only the checks that need it. */
function brokenExports(cause: Thrown): Exports {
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

/** Serves a class whose `export` is missing or default, so that the rest can still be graded. */
function lend(file: string, exported: Exports, declared: Exports): void {
  for (const name of Object.keys(declared)) {
    if (name in exported) continue;
    Object.defineProperty(exported, name, {
      configurable: true,
      get() {
        if (!unexported.some((use) => use.name === name)) unexported.push({ file, name });
        return declared[name];
      },
      set: (value: unknown) => (declared[name] = value),
    });
  }
}

function consoleModule(): Exports {
  const get = (_: object, name: string): unknown =>
    name === "default" ? console : Reflect.get(console, name);
  return new Proxy({}, { get });
}

function importFrom(file: string, imports: Record<string, string>, specifier: string): Exports {
  if (Object.hasOwn(imports, specifier)) return load(imports[specifier]);
  // Editors add this import unasked. It is a type error, and costs no rule check.
  if (/^(node:)?console$/.test(specifier)) return consoleModule();
  const message = `${file} imports "${specifier}", which is not part of the submission.`;
  return brokenExports({ message, stack: String(new Error().stack), brokenFile: file });
}

/** The exports of one of the student's files, which is run on first use. */
export function load(file: string): Exports {
  const known = loaded.get(file);
  if (known) return known;
  const entry = links[file];
  if ("fault" in entry) return brokenExports(entry.fault);
  const exported: Exports = {};
  loaded.set(file, exported);
  const importer = loadingNow;
  host.loading((loadingNow = file));
  try {
    const factory = factories.get(file) as Factory;
    const declared = factory(exported, (specifier) => importFrom(file, entry.imports, specifier));
    lend(file, exported, declared);
    afterLoad(file, exported);
  } catch (caught) {
    const thrown = describe(caught);
    const message = `${file} throws while it loads: ${thrown.message}`;
    const cause = thrown.brokenFile ? thrown : { ...thrown, message, brokenFile: file };
    loaded.set(file, brokenExports(cause));
  }
  host.loading((loadingNow = importer));
  return loaded.get(file) as Exports;
}

/** The class that a file is named after. Using it throws if there is none. */
export function loadClass<Class>(name: string): Class {
  let found = classes.get(name);
  if (found === undefined) {
    const file = `${name}.ts`;
    const missing = { message: `${file} has no class ${name}.`, stack: "", brokenFile: file };
    classes.set(name, (found = load(file)[name] ?? brokenExports(missing)[name]));
  }
  return found as Class;
}
