// Settings of V8 for the processes of a class run.
import v8 from "node:v8";
import { knownFlags } from "./known-flags";

const FLAGS = [
  // Each runs the same code for its whole life, so V8 may as well compile all of it at once.
  "--no-flush-bytecode",
  "--always-sparkplug",
  "--no-lazy-feedback-allocation",
  "--no-wasm-dynamic-tiering",
  // With no core to spare, thorough optimizing of the compiler and ESLint costs more than it saves.
  "--interrupt-budget=200000",
  "--max-inlined-bytecode-size=60",
  "--max-inlined-bytecode-size-cumulative=120",
  "--no-turbo-escape",
  // Syntax trees have many kinds of node.
  "--max-valid-polymorphic-map-count=10",
];
for (const flag of knownFlags(FLAGS)) v8.setFlagsFromString(flag);
