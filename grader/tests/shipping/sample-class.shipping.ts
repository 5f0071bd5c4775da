// An instructor's first look: the invented class that `npm start` grades.
import fs from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { arcadeIn } from "../support/command";
import { scratchFolder } from "../support/scratch";

const { at, read } = scratchFolder();

test("the sample class goes from a Canvas download to an upload, with every state kept apart", async () => {
  const { status, stdout, stderr } = await arcadeIn(at(), "demo");
  expect(status).toBe(0);
  expect(stderr).toMatch(/^(Graded .*\n)+$/);
  expect(stdout).toContain(`Class page: ${path.join("sample-class", "graded", "index.html")}`);
  const sheet = read("sample-class/graded/grades.csv");
  const table = parse<Record<string, string>>(sheet, { columns: true, bom: true });
  const rows = Object.fromEntries(table.map((row) => [row.student, row]));
  expect(Object.keys(rows)).toHaveLength(12);
  expect(rows[1001]).toMatchObject({ name: "Invented, Ada", status: "graded", score: "100" });
  expect(rows[1003].late).toBe("late");
  expect(rows[1010]).toMatchObject({ status: "graded", score: "0" });
  expect(rows[1011]).toMatchObject({ status: "unreadable", score: "" });
  expect(rows[1012]).toMatchObject({ status: "no-submission", score: "" });
  const upload = fs.readdirSync(at("sample-class/graded/upload"));
  expect(upload).toContain("feedback.zip");
  const gradebook = read(
    `sample-class/graded/upload/${upload.find((name) => name.endsWith(".csv"))}`,
  );
  expect(gradebook).toMatch(/1001,ada,CS101,100\b[^]*1010,jonas,CS101,0\b/);
  expect(gradebook).not.toMatch(/kiri|luis/);
});
