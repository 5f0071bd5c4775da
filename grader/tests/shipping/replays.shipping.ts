// Opens the replay links of every mistake in the audit, on the faulty code and on the solution.
import jman from "../../assignments/jman/audit";
import robots from "../../assignments/robots/audit";
import { sourcesOf } from "../../dev/audit/cases";
import { categoryOf } from "../../model/result";
import { describeInBrowser } from "../browser/chromium";
import { openLink, verdictOf } from "../browser/gamePage";
import { serve } from "../browser/servers";
import { gradeCase } from "../support/cases";

describeInBrowser("a replay link", () => {
  test.each([
    ["jman", jman],
    ["robots", robots],
  ] as const)("never lies about a mistake in %s", async (name, { mistakes }) => {
    const overlays = { [name]: sourcesOf(name, { edits: {} }) };
    const [fixed, faulty] = [await serve({ ...overlays }), await serve(overlays)];
    const verdicts: { link: string; before: string; after: string }[] = [];
    for (const mistake of mistakes.filter(({ fails }) =>
      fails.some((id) => categoryOf(id) === "rules"),
    )) {
      overlays[name] = sourcesOf(name, mistake);
      const { checks } = await gradeCase({ name, files: Object.fromEntries(overlays[name]) });
      for (const { id, replay } of checks.filter((check) => check.replay)) {
        const before = await verdictOf(await openLink(faulty, replay!));
        const after = await verdictOf(await openLink(fixed, replay!));
        verdicts.push({ link: `${mistake.name}: ${id}`, before, after });
      }
    }
    expect(
      verdicts.filter(({ before, after }) => /gone/.test(before) || /still/.test(after)),
    ).toEqual([]);
    // A page that could never tell would not lie either.
    const told = verdicts.filter(
      ({ before, after }) => /still there/.test(before) && /gone/.test(after),
    );
    expect(told.length).toBeGreaterThan(0.7 * verdicts.length);
  });
});
