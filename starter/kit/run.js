// Starts one of the commands. It is plain, old JavaScript, so that it can tell what is missing.
require("./node-version");
var path = require("path");

var root = path.join(__dirname, "..");

var isInstalled = Object.keys(require("../package.json").dependencies).every(function (name) {
  return require.resolve.paths(name).some(function (folder) {
    return require("fs").existsSync(path.join(folder, name, "package.json"));
  });
});
if (!isInstalled) {
  console.error("The packages are not installed yet. Run npm install in " + root);
  process.exit(2);
}

require("./load")("./commands/command")
  .main(process.argv.slice(2), console)
  .then(function (status) {
    process.exitCode = status;
  });
