import { defineConfig, type Plugin } from "vite";
import { compileProblem } from "./shell/compileProblem.mts";

/** Shows the list of games at the server's own address. */
const landingPage: Plugin = {
  name: "landing-page",
  configureServer({ middlewares }) {
    middlewares.use((request, _response, next) => {
      if (request.url === "/") request.url = "/kit/index.html";
      next();
    });
  },
};

export default defineConfig({
  appType: "mpa",
  plugins: [compileProblem(), landingPage],
  // No scan for packages, which would stumble over code that does not compile yet.
  optimizeDeps: { noDiscovery: true, include: ["@jridgewell/trace-mapping"] },
  // The page shows errors itself, beside the board.
  server: { host: "localhost", hmr: { overlay: false } },
});
