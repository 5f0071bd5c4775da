#!/usr/bin/env node
require("./build")();

const path = require("node:path");
const { main } = require(path.join(__dirname, "..", "..", "dist", "grader", "cli", "main.js"));

// A reader that closes the pipe early, such as `head`, does not end the work.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code !== "EPIPE") throw error;
  });
}

main(process.argv.slice(2), process).then((/** @type {number} */ status) => {
  process.exitCode = status;
});
