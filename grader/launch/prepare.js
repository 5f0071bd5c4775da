// npm runs this after an install, and before it packs the kit.
const fs = require("node:fs");

require("./build")();
// A release needs two files that `npm pack` leaves out under their own names.
fs.cpSync("starter/.gitignore", "dist/kept/starter.gitignore");
fs.cpSync("package-lock.json", "dist/kept/lockfile.json");
