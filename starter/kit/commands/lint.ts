// npm run lint: lists what is wrong with the code and its design, and ends with status 1 if any is.
import { lintListing } from "../work/lint";
import { runSteps } from "../work/steps";
import { forEachAssignment } from "./arguments";

export default forEachAssignment(async (project, print) => {
  const { name } = project.assignment;
  const { findings, lines } = await lintListing(project, runSteps(project, []));
  const isClean = findings.length === 0;
  print(
    ...lines,
    isClean
      ? `Next: npm test -- ${name}\n`
      : `Start with the first, which may cause others. Then: npm run lint -- ${name}\n`,
  );
  return isClean;
});
