import fs from "node:fs";
import loadEmscripten from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import { QuickJSFFI } from "@jitl/quickjs-wasmfile-release-sync/ffi";
import {
  newQuickJSWASMModuleFromVariant,
  type EmscriptenModuleLoader,
  type QuickJSContext,
  type QuickJSEmscriptenModule,
} from "quickjs-emscripten-core";

const ENGINE_FILE = require.resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
const PAGES_PER_MB = 16;
/** The hard ceiling. QuickJS's own `setMemoryLimit` does not hold in WebAssembly. */
const MAX_MB = 64;
/** About 370 calls deep. With twice this, a built-in can overflow the host's stack. */
const STACK_BYTES = 64 * 1024;

const load = loadEmscripten as unknown as EmscriptenModuleLoader<QuickJSEmscriptenModule>;
let compiled: WebAssembly.Module | undefined;

/** A JavaScript engine of its own, with no file, network, process or timer to reach. */
export async function newQuickJS(): Promise<{
  context: QuickJSContext;
  memory: WebAssembly.Memory;
}> {
  const wasm = (compiled ??= new WebAssembly.Module(fs.readFileSync(ENGINE_FILE)));
  const memory = new WebAssembly.Memory({
    initial: 16 * PAGES_PER_MB,
    maximum: MAX_MB * PAGES_PER_MB,
  });
  const settings = {
    wasmMemory: memory,
    printErr: () => undefined,
    instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) {
      const instance = new WebAssembly.Instance(wasm, imports);
      done(instance);
      return instance.exports;
    },
  };
  // The package's own loader uses import(), which Jest refuses.
  const engine = await newQuickJSWASMModuleFromVariant({
    type: "sync",
    importFFI: async () => QuickJSFFI,
    importModuleLoader: async () => () => load(settings),
  });
  const runtime = engine.newRuntime();
  runtime.setMaxStackSize(STACK_BYTES);
  return { context: runtime.newContext(), memory };
}
