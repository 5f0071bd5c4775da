// Holds the grading of students' tests to invented suites, and its hidden solutions to each variant.
import { loadVariant, settingsOf } from "../../cli/assignments";
import { adaptedStarterFiles } from "../../files/kit";
import type { Assignment } from "../../judging/assignment";
import { tryTests } from "../../judging/own-tests/try-tests";
import { testChecks } from "../../judging/own-tests/checks";
import { problemText } from "../../model/problem";
import { variantText } from "../../model/variant";
import { hiddenSolutionProblems } from "../../publish/proof/hidden-solutions";
import { TEST_WEIGHTS } from "../../scoring/rubric";
import { total } from "../../scoring/points";
import { allVariants } from "./combinations";
import { suitesOf } from "./suites";

/** Of the faulty solutions, the share that copies of the steps may catch. */
const MAX_BY_STEPS = 1 / 4;

async function suiteComplaints(assignment: Assignment): Promise<string[]> {
  const scores: number[] = [];
  for (const suite of suitesOf(assignment.name)) {
    const checks = testChecks(await tryTests(assignment, suite));
    const earned = total(checks.map(({ id, share }) => 100 * share * TEST_WEIGHTS[id]));
    scores.push(Math.round(earned / total(Object.values(TEST_WEIGHTS))));
  }
  console.log(`  suites of tests, from careless to thorough, earn ${scores.join(", ")} percent`);
  const isInOrder = scores.every((score, index) => score >= (scores[index - 1] ?? 0));
  return isInOrder && scores.slice(-2).every((score) => score >= 90)
    ? []
    : ["The suites' scores should not fall, and the last two should be 90 or more."];
}

async function variantComplaints(assignment: Assignment): Promise<string[]> {
  const copies = [...adaptedStarterFiles(assignment.name)]
    .filter(([file, text]) => /\/steps\/\d/.test(file) && !text.includes("expectSpecs"))
    .map(([, text], index) => [`steps/copy${index}.test.ts`, text] as const);
  const { setAside, caught, missed } = await tryTests(assignment, new Map(copies));
  const isLittle = caught.length <= MAX_BY_STEPS * (caught.length + missed.length);
  return [
    ...(await hiddenSolutionProblems(assignment, [])).map(problemText),
    ...setAside.map(({ text }) => `Of the steps, ${text}`),
    ...(isLittle ? [] : [`The steps catch too much: ${caught.map(({ name }) => name).join("; ")}`]),
  ];
}

/** @param all - every variant, in place of the first and the last */
export async function auditOwnTests(name: string, all: boolean): Promise<string[]> {
  const complaints = await suiteComplaints(loadVariant(name, undefined));
  const every = allVariants(settingsOf(name));
  const chosen = all ? every : [every[0], every[every.length - 1]];
  let right = 0;
  for (const variant of chosen) {
    const found = await variantComplaints(loadVariant(name, variant));
    if (found.length === 0) right++;
    complaints.push(...found.map((complaint) => `With ${variantText(variant)}: ${complaint}`));
  }
  loadVariant(name, undefined);
  console.log(`  ${right} of ${chosen.length} variants have sound solutions to run tests on`);
  return complaints;
}
