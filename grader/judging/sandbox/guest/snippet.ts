import { describe, type Thrown } from "../../../../starter/kit/code/run/thrown";

const MAX_TEXT = 2000;

/** A value as it would be written in code, or what was thrown in its place. */
export type Evaluated = { shown: string } | { thrown: Thrown };

/** Writes a value as code would. Opens no object, so no student code runs. */
export function show(value: unknown): string {
  if (typeof value === "number") return `${value}`;
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_TEXT));
  if (typeof value === "function") return "a function";
  return Object(value) === value ? "an object" : String(value).slice(0, MAX_TEXT);
}

/** Runs a check's lines of code with the given names in scope, and reads the last line's value. */
export function evaluate(lines: string[], scope: Record<string, () => unknown>): Evaluated {
  const body = `"use strict";${lines.slice(0, -1).join("\n")};return ${lines.at(-1)}`;
  const names = Object.keys(scope).filter((name) => body.includes(name));
  const code = new Function(names.join(), body);
  try {
    return { shown: show(code(...names.map((name) => scope[name]()))) };
  } catch (caught) {
    return { thrown: describe(caught) };
  }
}
