// Loads the kit's TypeScript. It goes by paths and not by URLs, so a folder may have any name.
const { createJiti } = require("jiti");

module.exports = createJiti(__filename);
