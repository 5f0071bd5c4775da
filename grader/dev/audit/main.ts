// `npm run audit:grader [-- <assignment> [<name pattern>] [--show]]`: proves the grader itself.
// With a pattern, only the matching cases are graded, under one seed; "mutants" names the mutants.
import os from "node:os";
import { parseArgs } from "node:util";
import { assignmentNames, hasPart, loadPart } from "../../cli/assignments";
import { Pool } from "../../cli/pool";
import { Audit } from "./audit";
import type { Case, Catalog } from "./cases";

const CATALOG = "audit/index";
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

async function auditOne(
  name: string,
  pool: Pool,
  pattern: string | undefined,
  show: boolean,
): Promise<string[]> {
  const { mistakes, variations, styles, equivalents } = loadPart<Catalog>(name, CATALOG);
  const isChosen = (title: string): boolean => new RegExp(pattern ?? "", "i").test(title);
  const seeds = pattern === undefined ? SEEDS : SEEDS.slice(0, 1);
  const audit = new Audit(name, pool);
  const complaints: string[] = [];

  async function run<One extends Case>(
    what: string,
    all: One[],
    judge: (one: One) => Promise<string[]>,
  ): Promise<void> {
    const cases = all.filter((one) => isChosen(one.name));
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
  if (pattern === undefined || pattern === "mutants")
    complaints.push(...(await audit.mutants(equivalents)));
  return complaints;
}

async function main(): Promise<void> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { show: { type: "boolean" } },
  });
  const [only, pattern] = positionals;
  const names = assignmentNames().filter((name) => hasPart(name, CATALOG));
  if (only !== undefined && !names.includes(only)) throw new Error(`There is no audit of ${only}.`);
  const pool = new Pool(os.availableParallelism());
  try {
    for (const name of only === undefined ? names : [only]) {
      for (const complaint of await auditOne(name, pool, pattern, values.show ?? false)) {
        console.error(`\n✗ ${complaint}`);
        process.exitCode = 1;
      }
    }
  } finally {
    pool.close();
  }
}

void main();
