// Translates the files in src/ as the page and the grader do, and leaves the tests to ts-jest.
// `npm test` reports type errors itself.
const { createHash } = require("node:crypto");
const path = require("node:path");
const { TsJestTransformer } = require("ts-jest");
const load = require("../../../load");

const { moduleFor } = load("./commands/steps/modules");

const tsJest = new TsJestTransformer({
  diagnostics: { pretty: false },
  tsconfig: { module: "commonjs", isolatedModules: true, esModuleInterop: true },
});

/** ts-jest's source map has the whole path, which is read as a URL and so ends at a "#". */
function translateTest(text, file, options) {
  const { code } = tsJest.process(text, file, options);
  const map = JSON.parse(Buffer.from(code.slice(code.lastIndexOf(",") + 1), "base64").toString());
  return { code, map: { ...map, sources: [path.basename(file)] } };
}

module.exports = {
  getCacheKey(text, file, options) {
    const code = moduleFor(file);
    if (code === undefined) return tsJest.getCacheKey(text, file, options);
    return createHash("sha256").update(code).digest("hex");
  },
  process(text, file, options) {
    const code = moduleFor(file);
    return code === undefined ? translateTest(text, file, options) : { code };
  },
};
