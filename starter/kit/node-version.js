// Refuses a Node.js that "engines" in package.json does not allow. Old JavaScript, so that any can.
var version = process.versions.node.split(".").map(Number);
var isSupported =
  version[0] >= 24 ||
  (version[0] === 22 && version[1] >= 13) ||
  (version[0] === 20 && version[1] >= 19);

if (!isSupported) {
  console.error(
    "This needs Node.js 24 or later, 22 (from 22.13) or 20 (from 20.19), and you have " +
      process.versions.node +
      ". Install the LTS version from https://nodejs.org, then run npm install again.",
  );
  process.exit(2);
}
