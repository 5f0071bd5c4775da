// npm run format: lays the code out in the standard way, and ends with status 1 if it cannot.
import { chosenAssignments } from "./arguments";
import { count, printFindings } from "./code/findings";
import { formatSources } from "./code/formatting";

for (const { name, title } of chosenAssignments(process.argv.slice(2))) {
  const { changed, syntaxErrors } = await formatSources(name);
  if (changed.length > 0) {
    console.log(`${title}: formatted ${count(changed, "file")}.`);
    for (const file of changed) console.log(`  ${file}`);
  }
  if (syntaxErrors.length > 0) {
    console.log(
      `${title}: a syntax error kept ${count(syntaxErrors, "file")} from being formatted.`,
    );
    printFindings(syntaxErrors);
    console.log(`The cause may be a few lines earlier. Fix it, then: npm run format -- ${name}\n`);
    process.exitCode = 1;
    continue;
  }
  if (changed.length === 0) console.log(`${title}: every file is already formatted.`);
  console.log(`Next: npm run lint -- ${name}\n`);
}
