// Vite is an ES module, which Jest cannot load, so the tests run their servers in this process.
const path = require("node:path");
const { servePlay } = require(
  path.join(process.argv[2], "dist", "grader", "publish", "play", "serve.js"),
);

process.on("message", (/** @type {Record<string, [string, string][]>} */ files) => {
  const overlays = Object.fromEntries(
    Object.entries(files).map(([name, entries]) => [name, new Map(entries)]),
  );
  servePlay({ overlays, port: 0 }).then(
    (/** @type {{ url: string }} */ { url }) => process.send?.({ url }),
    (/** @type {Error} */ error) => process.send?.({ error: error.message }),
  );
});
process.on("disconnect", () => process.exit());
