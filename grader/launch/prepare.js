// npm runs this after an install, and before it packs the kit.
require("./build")();

const fs = require("node:fs");

// A release needs two files that `npm pack` leaves out under their own names.
fs.cpSync("starter/.gitignore", "dist/kept/starter.gitignore");
fs.cpSync("package-lock.json", "dist/kept/lockfile.json");
