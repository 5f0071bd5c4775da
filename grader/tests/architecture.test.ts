import fs from "node:fs";
import path from "node:path";
import { kitPath } from "../model/kit";

const manual = fs.readFileSync(kitPath("docs", "architecture.md"), "utf8");
const rows = [...manual.split("## The sandbox")[0].matchAll(/^\| (`.*?) \|/gm)].map(([, cell]) =>
  cell.match(/[\w-]+/g)!,
);
const rowOf = (folder) => rows.findIndex((row) => row.includes(folder));

test("the manual lists every folder of the grader", () => {
  expect([...rows.flat(), "tests"].sort()).toEqual(
    fs
      .readdirSync(kitPath("grader"))
      .filter((name) => name[0] !== ".")
      .sort(),
  );
});

test.each(rows.flat())("%s imports only from the rows above its own", (folder) => {
  const files = fs.readdirSync(kitPath("grader", folder), { recursive: true, encoding: "utf8" });
  const imported = files
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => {
      const full = kitPath("grader", folder, file);
      const specifiers = fs
        .readFileSync(full, "utf8")
        .matchAll(/(?:from |import\()"(\.\.\/[^"]*)"/g);
      return [...specifiers].map(
        ([, to]) =>
          path.relative(kitPath("grader"), path.resolve(full, "..", to)).split(path.sep)[0],
      );
    });
  expect(imported.filter((other) => other !== folder && rowOf(other) >= rowOf(folder))).toEqual([]);
});
