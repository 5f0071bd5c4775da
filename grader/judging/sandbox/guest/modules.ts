// The student's files inside the sandbox.
import {
  Loader,
  type Exports,
  type Factory,
  type Links,
  type Listener,
} from "../../../../starter/kit/code/run/loader";
import type { Remarks } from "../protocol";

export const factories = new Map<string, Factory>();
export const unexported: Remarks["unexported"] = [];

const classes = new Map<string, unknown>();
let newLoader: () => Loader;
let loader: Loader;

function noteUnexported(file: string, name: string): void {
  if (!unexported.some((use) => use.name === name)) unexported.push({ file, name });
}

export function link(links: Links, listener: Listener): void {
  const factoryOf = (file: string): Factory => factories.get(file) as Factory;
  const hearing = { ...listener, unexported: noteUnexported };
  newLoader = () => new Loader(links, factoryOf, hearing);
}

/** Forgets all state of the student's files. */
export function unload(): void {
  classes.clear();
  unexported.length = 0;
  loader = newLoader();
}

/** The exports of one of the student's files, which is run on first use. */
export function load(file: string): Exports {
  return loader.load(file);
}

/** The class that a file is named after. Using it throws if there is none. */
export function loadClass<Class>(name: string): Class {
  let found = classes.get(name);
  if (found === undefined) classes.set(name, (found = loader.loadClass(`${name}.ts`, name)));
  return found as Class;
}
