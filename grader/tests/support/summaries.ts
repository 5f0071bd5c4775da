/** Puts each text in place of the summary of its "Class" or "Class.member", and keeps the tags. */
export function summaries(texts: Record<string, string>) {
  const edits: Record<string, [RegExp, string][]> = {};
  for (const [name, text] of Object.entries(texts)) {
    const [owner, member = "export class"] = name.split(".");
    const summary = String.raw`/\*\*(?:(?!\*/|@)[^])*(?=(?:@(?:(?!\*/)[^])*)?\*/\s*${member}\b)`;
    (edits[`${owner}.ts`] ??= []).push([new RegExp(summary), `/**\n   * ${text}\n   * `]);
  }
  return edits;
}
