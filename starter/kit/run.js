// Starts one of the commands. It is plain, old JavaScript, so that it can tell what is missing.
var path = require("path");

var NEEDED = [20, 19];
var root = path.join(__dirname, "..");

function refuse(message) {
  console.error(message);
  process.exit(2);
}

var version = process.versions.node.split(".").map(Number);
if (version[0] < NEEDED[0] || (version[0] === NEEDED[0] && version[1] < NEEDED[1])) {
  refuse(
    "This needs Node.js " +
      NEEDED.join(".") +
      " or later, and you have " +
      process.versions.node +
      ". Install it from https://nodejs.org, then run npm install again.",
  );
}

var isInstalled = Object.keys(require("../package.json").dependencies).every(function (name) {
  return require.resolve.paths(name).some(function (folder) {
    return require("fs").existsSync(path.join(folder, name, "package.json"));
  });
});
if (!isInstalled) refuse("The packages are not installed yet. Run npm install in " + root);

require("./load")("./commands/command")
  .main(process.argv.slice(2), console)
  .then(function (status) {
    process.exitCode = status;
  });
