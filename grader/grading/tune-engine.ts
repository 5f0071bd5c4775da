// A worker runs the same code for its whole life, so V8 may as well compile all of it at once.
// Set here, a flag that a later V8 does not know is only a warning.
import v8 from "node:v8";

const FLAGS = [
  "--no-flush-bytecode",
  "--always-sparkplug",
  "--no-lazy-feedback-allocation",
  "--no-wasm-dynamic-tiering",
];
for (const flag of FLAGS) v8.setFlagsFromString(flag);
