// ts-jest, set up so that a compile error fails only the tests that reach it. `npm test` reports
// the compiler's errors itself.
const { createHash } = require("node:crypto");
const { readFileSync } = require("node:fs");
const path = require("node:path");
const { TsJestTransformer } = require("ts-jest");
const ts = require("typescript");

const tsJest = new TsJestTransformer({
  diagnostics: false,
  astTransformers: { before: [path.join(__dirname, "loop-guard.js")] },
  tsconfig: { module: "commonjs", isolatedModules: true, esModuleInterop: true },
});
const VERSION = createHash("sha256").update(readFileSync(__filename)).digest("hex");

function syntaxError(text) {
  return ts.transpileModule(text, { reportDiagnostics: true }).diagnostics[0];
}

/** The first and last line of each block. They go by indentation, as a brace may be missing. */
function blocksIn(lines) {
  const indent = (line) => line.search(/\S/);
  return lines.flatMap((line, first) => {
    if (!line.trimEnd().endsWith("{")) return [];
    const last = lines.findIndex(
      (other, index) => index > first && indent(other) >= 0 && indent(other) <= indent(line),
    );
    return last > first + 1 ? [{ first, last }] : [];
  });
}

/** Puts a `throw` in place of the smallest block that holds the syntax error, or of the file. */
function withoutSyntaxError(text, file) {
  const error = syntaxError(text);
  if (!error) return text;
  const line = error.file.getLineAndCharacterOfPosition(error.start).line;
  const reason = ts.flattenDiagnosticMessageText(error.messageText, " ");
  const message = `${path.basename(file)}:${line + 1}  ${reason}`;
  const fail = `throw new SyntaxError(${JSON.stringify(message)});`;
  const lines = text.split("\n");
  const blocks = blocksIn(lines).sort((a, b) => a.last - a.first - (b.last - b.first));
  for (const { first, last } of blocks) {
    const patched = lines.with(first + 1, fail).fill("", first + 2, last);
    if (!syntaxError(patched.join("\n"))) return patched.join("\n");
  }
  return `${"\n".repeat(line)}${fail}`;
}

module.exports = {
  getCacheKey: (...args) => tsJest.getCacheKey(...args) + VERSION.slice(0, 8),
  process(text, file, options) {
    const { code } = tsJest.process(withoutSyntaxError(text, file), file, options);
    // This shares the first line, so line numbers stay true. The environment defines wrapRequire.
    return { code: `"use strict";require = wrapRequire(require);${code}` };
  },
};
