// Vite is an ES module, which Jest cannot load, so the tests run their servers in this process.
const path = require("node:path");
const built = (/** @type {string} */ file) => require(path.join(process.argv[2], "dist", file));
const { serveGames } = built("starter/kit/server/serve.js");
const { starterOf } = built("grader/submission/compile/starter.js");

process.on("message", (/** @type {Record<string, [string, string][]>} */ files) => {
  const games = ["jman", "robots"].map((name) => ({
    starter: starterOf(name),
    sources: new Map(files[name]),
  }));
  serveGames(() => games, { port: 0 }).then(
    (/** @type {{ url: string }} */ { url }) => process.send?.({ url }),
    (/** @type {Error} */ error) => process.send?.({ error: error.message }),
  );
});
process.on("disconnect", () => process.exit());
