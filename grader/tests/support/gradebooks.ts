// Every person here is invented.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Person } from "../../course/lms/format";
import { match } from "../../course/lms/match";
import { systemWithId } from "../../course/lms/systems";
import { readGradebook } from "../../course/lms/gradebook";
import type { Graded } from "../../model/class";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gradebooks-"));
afterAll(() => fs.rmSync(folder, { recursive: true }));

export function save(content: string | Buffer) {
  const file = path.join(folder, "export.csv");
  fs.writeFileSync(file, content);
  return file;
}

export function graded(student: string, score: number | null, author = {}) {
  return { author: { student, ...author }, result: { score, maxScore: 100 } } as Graded;
}

export function filled(content, system, students, { comment = "Good", ...options } = {}) {
  const own = systemWithId(system);
  const authors = students.map(({ author }) => author);
  const gradebook = readGradebook(save(content), {
    system: own,
    authors,
    title: "J*Man",
    ...options,
  });
  const { ownersOf, claimed, unknown, warnings } = match(students, gradebook.people, own, [
    authors,
  ]);
  const grades = [...ownersOf].flatMap(([one, owners]) =>
    owners.map((owner): [Person, Graded] => [owner, one]),
  );
  const result = gradebook.fill(grades, () => comment);
  return {
    ...result,
    text: result.bytes.toString(),
    warnings: [...result.warnings, ...warnings],
    noSubmission: gradebook.people
      .filter((one) => !claimed.has(one) && !one.isTestStudent)
      .map(({ id }) => id),
    notInGradebook: unknown.map(({ author }) => author.student),
  };
}

export const EXPORTS = {
  canvas: `Student,ID,SIS User ID,SIS Login ID,Section,Proj Manual (70),A2 JMan (71),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,100.00,(read only)
"Núñez, José",11,0012,jn1,S1,9.50,,95.00
"Quill, Ada",12,0013,aq12,S1,,,
"Tarn, Boris",13,0014,bt7,S1,,,
"Voss, Ilka",14,0015,iv3,S1,,EX,
"Student, Test",99,,f00,S1,,,
`,
  blackboard: `"Last Name","First Name","Username","Total [Total Pts: up to 50 Score] |1","JMan [Total Pts: 50 Score] |2"
"Núñez","José","jn1","",""
"Quill","Ada","aq12","","Needs Grading"
"Tarn","Boris","bt7","",""
`,
  moodle: `Identifier,Full name,Email address,Group,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 11,José Núñez,jn1@example.edu,Team_7,,100.00,-,
Participant 12,Ada Quill,aq12@example.edu,Team_7,,100.00,-,
Participant 13,Boris Tarn,bt7@example.edu,Team 8,,100.00,-,Earlier
`,
  cms: `NetID,Name,Grade,Add Comments
jn1,José Núñez,,
aq12,Ada Quill,,
bt7,Boris Tarn,,
`,
};
