import { defineConfig } from "vite";
import { compileProblem } from "./shell/compileProblem.mts";

export default defineConfig({
  appType: "mpa",
  plugins: [compileProblem()],
  // No scan for packages, which would stumble over code that does not compile yet.
  optimizeDeps: { noDiscovery: true, include: ["@jridgewell/trace-mapping"] },
  // The page shows errors itself, beside the board.
  server: { host: "localhost", hmr: { overlay: false } },
});
