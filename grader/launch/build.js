// Plain JavaScript, as it runs before any build. Each launcher loads this first, for the next line.
require("../../starter/kit/node-version");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const root = path.join(__dirname, "..", "..");

/** Has tsc bring dist/ up to date. An installed package comes built, and has no tsconfig.json. */
module.exports = function build() {
  if (!fs.existsSync(path.join(root, "tsconfig.json"))) return;
  const tsc = [require.resolve("typescript/bin/tsc"), "--build", __dirname];
  const { status } = spawnSync(process.execPath, tsc, { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(1);
};
