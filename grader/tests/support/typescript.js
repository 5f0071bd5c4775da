// What the tests get for "typescript". Jest would load the compiler anew for each test file.
module.exports = Reflect.get(globalThis, "requireOutside")("typescript");
