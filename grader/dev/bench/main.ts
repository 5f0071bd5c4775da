// `npm run bench [-- <class size>]`. Run it on a machine that is otherwise idle.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { assignmentNames, hasPart } from "../../cli/assignments";
import { benchClass } from "./class";
import { benchOne } from "./one";
import { benchSpread } from "./spread";
import { BENCH } from "./submissions";
import { benchWatch } from "./watch";

async function main(): Promise<void> {
  console.log(
    `${os.availableParallelism()} cores, ${os.cpus()[0].model}, Node ${process.version}\n`,
  );
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "oop-arcade-bench-"));
  try {
    for (const name of assignmentNames().filter((name) => hasPart(name, BENCH))) {
      const folder = fs.mkdtempSync(path.join(scratch, name));
      console.log(`== ${name} ==`);
      await benchWatch(name, folder);
      await benchOne(name, folder);
      await benchClass(name, Number(process.argv[2] ?? 600), folder);
      await benchSpread(name);
      console.log();
    }
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

void main();
