// `npm run bench [-- <class size>]`. Run it on a machine that is otherwise idle.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { benchClass } from "./class";
import { benchOne } from "./one";

async function main(): Promise<void> {
  console.log(
    `${os.availableParallelism()} cores, ${os.cpus()[0].model}, Node ${process.version}\n`,
  );
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "oop-arcade-bench-"));
  try {
    await benchOne(scratch);
    console.log();
    await benchClass(Number(process.argv[2] ?? 600), scratch);
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

void main();
