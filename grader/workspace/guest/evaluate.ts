/** The value of a module's code. Stacks and debuggers know it as "/<path>". */
export function evaluate<Value>(path: string, code: string): Value {
  return (0, eval)(`${code}\n//# sourceURL=/${encodeURI(path)}`);
}
