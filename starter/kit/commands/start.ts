// npm start: serves the games on localhost, and reloads them on every save.
import path from "node:path";
import { createServer } from "vite";
import { STARTER_ROOT } from "../code/assignments";
import { chosenAssignments } from "./arguments";

const args = process.argv.slice(2);
const chosen = chosenAssignments(args);
const page = chosen.length === 1 ? `/${chosen[0].name}/` : "/";

const server = await createServer({
  root: STARTER_ROOT,
  configFile: path.join(STARTER_ROOT, "kit", "vite.config.mts"),
  logLevel: "warn",
  clearScreen: false,
  server: { open: args.includes("--no-open") ? false : page },
});
await server.listen();

const subject = chosen.length === 1 ? `${chosen[0].title} is` : "The games are";
console.log(`${subject} at ${new URL(page, server.resolvedUrls?.local[0]).href}`);
console.log("The page reloads whenever you save. Ctrl+C stops it.");
console.log(
  `Next, in a second terminal: npm test${chosen.length === 1 ? ` -- ${chosen[0].name}` : ""}`,
);
