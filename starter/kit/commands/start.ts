// npm start: serves the games on localhost, and reloads them on every save.
import { presentAssignments, STARTER_ROOT } from "../code/assignments";
import { serveGames } from "../server/serve";
import { chosenAssignments } from "./arguments";
import { printRemarks } from "./print";
import { readWork } from "./work";

/** Replay links lead to this port. */
const PORT = 5173;

async function start(args: string[]): Promise<void> {
  const chosen = chosenAssignments(args);
  const only = chosen.length === 1 ? chosen[0] : undefined;
  const page = only ? `/${only.name}/` : "/";
  for (const assignment of chosen) printRemarks(readWork(assignment));
  const open = args.includes("--no-open") ? undefined : page;
  const server = await serveGames(() => presentAssignments().map(readWork), {
    port: PORT,
    open,
  }).catch((error) => {
    const [sign] = /[#?%*]/.exec(STARTER_ROOT) ?? [];
    if (!sign) throw error;
    console.error(
      `The game cannot start in a folder with "${sign}" in its path. Rename that folder: ${STARTER_ROOT}`,
    );
    process.exit(2);
  });

  const url = new URL(page, server.url);
  console.log(`${only ? `${only.title} is` : "The games are"} at ${url}`);
  if (url.port !== `${PORT}`) {
    console.log(
      `Warning: port ${PORT} is taken, perhaps by npm start in another folder. A replay link would run`,
    );
    console.log(
      'that folder\'s code. Stop the other one, or paste the link under "Open a replay link" on this page.',
    );
  }
  console.log("The page reloads whenever you save. Ctrl+C stops it.");
  console.log(`Next, in a second terminal: npm test${only ? ` -- ${only.name}` : ""}`);
}

void start(process.argv.slice(2));
