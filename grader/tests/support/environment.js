// The environment of the kit's tests. It lends them Node's own `require`: see outside.ts.
const { TestEnvironment } = require("jest-environment-node");

module.exports = class KitEnvironment extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    this.global.requireOutside = (/** @type {string} */ id) => require(id);
  }
};
