// Installs the packages if they are missing or older than the lockfile, then builds.
const build = require("./build");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");

/** @param {string} file - from the kit's root, where npm runs its scripts */
const modified = (file) => (fs.existsSync(file) ? fs.statSync(file).mtimeMs : 0);

// npm writes its record of the install and the lockfile within moments of each other.
const SLACK_MS = 5000;
const installed = modified("node_modules/.package-lock.json");
if (installed < modified("package-lock.json") - SLACK_MS) {
  console.error("Installing packages with npm ci...");
  // On Windows, npm is a script that only a shell can start.
  const { status } = spawnSync("npm ci --include=dev", {
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(1);
}
build();
