// QuickJS is published built for size. With its small functions inlined, it runs a sixth faster.
// Usage: node inline-engine.mjs <published .wasm> <new .wasm>
import fs from "node:fs";
import process from "node:process";
import binaryen from "binaryen";

const [source, output] = process.argv.slice(2);
const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt } =
  binaryen.Features;

const engine = binaryen.readBinary(fs.readFileSync(source));
engine.setFeatures(BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt);
binaryen.setOptimizeLevel(3);
binaryen.setShrinkLevel(0);
// With larger limits, the interpreter's loop grows so big that it is slower again.
binaryen.setAlwaysInlineMaxSize(40);
binaryen.setFlexibleInlineMaxSize(60);
// Inlining adds locals. Unless they are merged, a student's recursion overflows the host's stack.
engine.runPasses(["inlining", "simplify-locals", "coalesce-locals", "reorder-locals", "vacuum"]);
if (!engine.validate()) throw new Error(`Inlining has broken ${source}.`);
fs.writeFileSync(output, engine.emitBinary());
