// The direction of imports is held by `npm run lint:structure`.
import fs from "node:fs";
import { assignmentNames, loadAssignment } from "../cli/assignments";
import { kitPath, kitSources } from "../files/kit";
import { kitFiles } from "../publish/release/files";

test("the manual lists every folder of the grader", () => {
  const manual = fs.readFileSync(kitPath("docs", "architecture.md"), "utf8");
  const folders = fs.readdirSync(kitPath("grader")).filter((name) => name[0] !== ".");
  expect(folders.filter((folder) => !manual.includes(`| \`${folder}`))).toEqual([]);
});

/** Classes whose names are also everyday words of programming. */
const EVERYDAY = ["Block", "Color", "Direction", "Piece", "colors", "squares"];

test("no source file of the engine, or of the starter's kit, names a game or one of its classes", () => {
  const words = assignmentNames().flatMap((name) => [
    name,
    loadAssignment(name).title.replace("*", "\\*"),
    ...[...kitSources("solution", name).keys()].map((file) => file.replace(".ts", "")),
  ]);
  const naming = new RegExp(
    `\\b(${words.filter((word) => !EVERYDAY.includes(word)).join("|")})s?\\b`,
    "i",
  );
  expect("Moves the walkers").toMatch(naming);
  const sources = [
    ...kitFiles("grader", /^(assignments|tests)$|\.test\.ts$/),
    ...kitFiles("starter/kit", /^$/),
  ];
  expect(
    sources.flatMap(([file, text]) => naming.exec(String(text))?.map(() => file)[0] ?? []),
  ).toEqual([]);
});
