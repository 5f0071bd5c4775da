// `npm run bench`. Run it on a machine that is otherwise idle.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { benchOne } from "./one";

async function main(): Promise<void> {
  console.log(
    `${os.availableParallelism()} cores, ${os.cpus()[0].model}, Node ${process.version}\n`,
  );
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "oop-arcade-bench-"));
  try {
    await benchOne(scratch);
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

void main();
