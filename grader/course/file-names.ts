import { digest } from "../files/digest";

const UNSAFE = /[\p{C}<>:"/\\|?*]|^[. ]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/giu;
const MAX_LENGTH = 60;

/** A file name for each student: the id itself, unless it is unsafe or clashes on some system. */
export function fileNamesOf(students: string[]): Map<string, string> {
  const folded = (name: string): string => name.normalize().toLowerCase();
  const counts = new Map<string, number>();
  for (const id of students) counts.set(folded(id), (counts.get(folded(id)) ?? 0) + 1);
  return new Map(
    students.map((id) => {
      const safe = [...id.replace(UNSAFE, "_")].slice(0, MAX_LENGTH).join("");
      const isFit = safe === id && id !== "" && counts.get(folded(id)) === 1;
      return [id, isFit ? id : `${safe}-${digest(id).slice(0, 8)}`];
    }),
  );
}
