// Installs the packages if they are missing or older than the lockfile, then builds.
const { spawnSync } = require("node:child_process");
const path = require("node:path");
const { build, modified, root } = require("./build");

// npm writes its record of the install and the lockfile within moments of each other.
const SLACK_MS = 5000;
const installed = modified(path.join(root, "node_modules", ".package-lock.json"));
if (installed < modified(path.join(root, "package-lock.json")) - SLACK_MS) {
  console.error("Installing packages with npm ci...");
  // On Windows, npm is a script that only a shell can start.
  const { status } = spawnSync("npm ci --include=dev", {
    cwd: root,
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(1);
}
build();
