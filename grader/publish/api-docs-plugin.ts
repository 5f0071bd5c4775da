// The TypeDoc plugin behind `npm run docs`. TypeDoc reads files from disk, and the given files must
// import the solution's classes, not the stubs. So this copies both into one folder.
import fs from "node:fs";
import path from "node:path";
import { keepAsterisks } from "../../starter/kit/code/specs/pages";
import { kitPath, kitSources } from "../files/kit";

/** Writes the folder that typedoc.json names. TypeDoc calls this before it reads any source. */
export function load(app: Parameters<typeof keepAsterisks>[0]): void {
  keepAsterisks(app);
  const folder = kitPath("dist", "api-sources");
  fs.rmSync(folder, { recursive: true, force: true });
  for (const name of fs.readdirSync(kitPath("solution"))) {
    if (!fs.existsSync(kitPath("solution", name, "src"))) continue;
    fs.mkdirSync(path.join(folder, name), { recursive: true });
    for (const [file, text] of [...kitSources("starter", name), ...kitSources("solution", name)]) {
      fs.writeFileSync(path.join(folder, name, file), text);
    }
  }
  const tsconfig = {
    extends: "../../starter/kit/tsconfig.student.json",
    include: [".", "../../starter/kit/console.d.ts"],
  };
  fs.writeFileSync(path.join(folder, "tsconfig.json"), JSON.stringify(tsconfig));
}
