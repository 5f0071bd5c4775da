// `npm run audit:grader [-- <assignment> [<name pattern>] [--show] [--all]]`: proves the grader.
// With a pattern, only the matching cases are graded, under one seed. --all leaves out no generated
// case and no seed.
import os from "node:os";
import { parseArgs } from "node:util";
import { assignmentNames, hasPart, loadPart, settingsOf } from "../../cli/assignments";
import { Pool } from "../../cli/pool";
import { Audit } from "./audit";
import { restyle, type Catalog } from "./cases";
import { editsOf, pairsOf } from "./generated";
import { auditOwnTests } from "./own-tests";
import { auditVariants } from "./variants";

const CATALOG = "audit/index";
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
/** Without --all: how many seeds are used, and one in how many generated cases. */
const QUICK = { seeds: 3, oneIn: 8 };

async function auditOne(
  name: string,
  pool: Pool,
  pattern: string | undefined,
  { show = false, all = false },
): Promise<string[]> {
  const catalog = loadPart<Catalog>(name, CATALOG);
  const { mistakes, variations, styles, restyled, simulation } = catalog;
  const isChosen = (title: string): boolean => new RegExp(pattern ?? "", "i").test(title);
  const seeds = all ? SEEDS : SEEDS.slice(0, pattern === undefined ? QUICK.seeds : 1);
  const some = <One>(cases: One[]): One[] =>
    cases.filter((_, index) => all || index % QUICK.oneIn === 0);
  const audit = new Audit(name, pool);
  const complaints: string[] = [];

  async function run<One extends { name: string }>(
    what: string,
    offered: One[],
    judge: (one: One) => Promise<string[]>,
  ): Promise<void> {
    const cases = offered.filter((one) => isChosen(one.name));
    if (cases.length === 0) return;
    const found = await Promise.all(
      cases.map((one) => judge(one).catch((error) => [`"${one.name}": ${error}`])),
    );
    console.log(
      `  ${found.filter(({ length }) => length === 0).length} of ${cases.length} ${what}`,
    );
    complaints.push(...found.flat());
  }

  console.log(name);
  await run("mistakes charged as expected", mistakes, (one) => audit.mistake(one, show));
  await run(`variations score 100 (seeds: ${seeds.length})`, variations, (one) =>
    audit.correct(one, seeds),
  );
  await run(`styles score 100 (seeds: ${seeds.length})`, styles, (one) =>
    audit.correct(one, seeds),
  );
  await run(
    "mistakes in other styles get their hint",
    restyled.map((one) => restyle(mistakes, one)),
    (one) => audit.hint(one),
  );
  const local = mistakes.filter(({ fails }) => fails.some((id) => /^(docs|design)\./.test(id)));
  await run("get the right warnings from submit", [...local, ...variations, ...styles], (one) =>
    audit.warns(one),
  );
  await run(
    "pairs of mistakes are both named, and nothing else",
    some(pairsOf(name, catalog)),
    (one) => audit.pair(one),
  );
  await run(
    "mutants are judged as the simulation judges them",
    some(await editsOf(name, styles)),
    (one) => audit.agrees(one, simulation),
  );
  const settings = settingsOf(name);
  if (isChosen("rule variants") && Object.keys(settings).length > 0) {
    complaints.push(...(await auditVariants(name, settings, simulation, all)));
  }
  if (isChosen("own tests") && hasPart(name, "hidden-solutions"))
    complaints.push(...(await auditOwnTests(name, all)));
  return complaints;
}

async function main(): Promise<void> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { show: { type: "boolean" }, all: { type: "boolean" } },
  });
  const [only, pattern] = positionals;
  const names = assignmentNames().filter((name) => hasPart(name, CATALOG));
  if (only !== undefined && !names.includes(only)) throw new Error(`There is no audit of ${only}.`);
  const pool = new Pool(os.availableParallelism());
  try {
    for (const name of only === undefined ? names : [only]) {
      for (const complaint of await auditOne(name, pool, pattern, values)) {
        console.error(`\n✗ ${complaint}`);
        process.exitCode = 1;
      }
    }
  } finally {
    pool.close();
  }
}

void main();
