// Finds a class's similarity leads, and writes a page for each.
import { kitSources } from "../files/kit";
import { groupBy } from "../model/collections";
import type { ArchivedWork } from "./archive";
import type { ClassBook } from "./book";
import { sideLabel } from "./pages/labels";
import { leadPage, type ComparedWork } from "./pages/lead-page";
import { readWork } from "./record";
import { fingerprintsOf } from "./similarity/fingerprints";
import { findLeads, type Lead, type Side } from "./similarity/leads";

/** Compares each student's latest work with the class, the reference solution and `archived`. */
export function writeLeads(book: ClassBook, archived: ArchivedWork[] = []): Lead[] {
  const { assignment, out, students } = book;
  const solution = kitSources("solution", assignment.name);
  // A member with marks of their own must not be compared with their group.
  const lastAttempts = students.map(({ author, latest }) => [author.student, latest] as const);
  const latest = new Map(
    groupBy(
      lastAttempts.filter(([, { handIn }]) => handIn.work),
      ([, { handIn }]) => handIn,
    ).map(([first]) => first),
  );
  const leads = findLeads(
    new Map([...latest].map(([id, { handIn }]) => [id, readWork(out, handIn).fingerprints])),
    fingerprintsOf(assignment.name, solution),
    // An archive's own fingerprints may be of another starter or release.
    new Map(archived.map(({ side, sources }) => [side, fingerprintsOf(assignment.name, sources)])),
  );

  function workOf(side: Side): ComparedWork {
    const label = sideLabel(side, students);
    const attempt = typeof side === "string" && latest.get(side);
    if (!attempt) return { label, sources: solution, ...archived.find((one) => one.side === side) };
    const { submittedAt } = attempt.handIn.author;
    return { label, sources: book.sourcesOf(attempt), round: attempt.round, submittedAt };
  }
  for (const [index, { a, b, similarity }] of leads.entries()) {
    const page = leadPage(assignment, similarity, workOf(a), workOf(b));
    out.write(`similarity/${index + 1}.html`, page);
  }
  out.sweep("similarity");
  return leads;
}
