// The command line. Each command loads its code when it is called, so that --help is instant.
import fs from "node:fs";
import { Argument, Command, CommanderError, InvalidArgumentError } from "commander";
import { kitPath } from "../files/kit";
import { UsageError } from "../model/usage-error";
import { choiceOf, notAChoice } from "../scoring/choices";
import { assignmentNames, switchVariant } from "./assignments";
import type { StartPool } from "./pool";
import { consoleOf, EXIT, type Terminal } from "./terminal";

const NAMES = assignmentNames();
const [EXAMPLE] = NAMES;

const EXAMPLES = `
Examples:
  oop-arcade release ${EXAMPLE} --out release
  oop-arcade grade ${EXAMPLE} submission.zip --out feedback
  oop-arcade grade ${EXAMPLE} submission-folder --json
  oop-arcade grade-class ${EXAMPLE} submissions.zip --gradebook export.csv --out graded
  oop-arcade review graded
  oop-arcade play ${EXAMPLE}`;

function assignmentArgument(name: string): Argument {
  return new Argument(name, NAMES.join(" or ")).argParser((text) => {
    const choice = choiceOf(text, NAMES);
    if (choice === undefined) throw new UsageError(notAChoice(text, "an assignment", NAMES));
    return choice;
  });
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/**
 * Runs one command, and returns its exit status. Only one call may be grading at a time.
 * @param args - what follows `oop-arcade`
 * @param startPool - for a caller that has workers of its own
 */
export async function main(
  args: string[],
  terminal: Terminal,
  startPool?: StartPool,
): Promise<number> {
  let status = EXIT.ok;
  const program = new Command("oop-arcade")
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
    })
    .description(`Releases, grades and plays the assignments: ${NAMES.join(", ")}.`)
    .version(JSON.parse(fs.readFileSync(kitPath("package.json"), "utf8")).version)
    .showHelpAfterError("Add --help to see how to call it.")
    .addHelpText("afterAll", EXAMPLES)
    .exitOverride();

  program
    .command("grade")
    .description("grade one submission")
    .addArgument(assignmentArgument("<assignment>"))
    .argument("<path...>", "a folder, a zip or loose files")
    .option("--json", "print the result as JSON")
    .option("--out <dir>", "also write the result to this folder")
    .option("--rubric <file>", "your changes to the rubric")
    .action(async (name, paths, options) => {
      const { gradeCommand } = await import("./grade.js");
      status = await gradeCommand(name, paths, options, terminal);
    });

  program
    .command("grade-class")
    .description("grade a whole class")
    .addArgument(assignmentArgument("<assignment>"))
    .argument("<download>", "the zip from your LMS, or a folder with a folder or zip per student")
    .requiredOption("--out <dir>", "where grades, feedback and the class page go")
    .option("--gradebook <file>", "your gradebook export, to be filled in")
    .option("--column <name>", "the gradebook column to fill in, if it is not clear")
    .option("--rubric <file>", "your changes to the rubric")
    .option("--roster <file>", "groups, aliases and graders")
    .option(
      "--adjustments <file>",
      "your changes to single grades; may be repeated",
      (file, files: string[] = []) => [...files, file],
    )
    .option(
      "--archive <path>",
      "an earlier --out folder, download or folder of solutions, for similarity leads only; may be repeated",
      (path, paths: string[] = []) => [...paths, path],
    )
    .option(
      "--round <number>",
      "the round of resubmissions that the download holds (default: 1)",
      wholeNumber(1, 99),
    )
    .option(
      "--workers <number>",
      "how many to grade at once (default: one per core)",
      wholeNumber(1, 256),
    )
    .action(async (name, download, options) => {
      const { gradeClassCommand } = await import("./grade-class.js");
      status = await gradeClassCommand(name, download, options, terminal, startPool);
    });

  program
    .command("review")
    .description("open the desk on which staff mark a graded class")
    .argument("<dir>", "the --out folder of grade-class, or a copy of it")
    .option("--by <name>", "whose marks these are (default: your login on this computer)")
    .option("--port <number>", "the port on localhost", wholeNumber(0, 65535))
    .option("--no-open", "only print the address")
    .action(async (folder, options) =>
      (await import("./review.js")).reviewCommand(folder, options, terminal),
    );

  program
    .command("play")
    .description("play the finished games, or a submission, in the browser")
    .addArgument(assignmentArgument("[assignment]"))
    .argument("[submission...]", "a folder, a zip or loose files")
    .option("--rubric <file>", "the rubric file with your variant")
    .option("--workspace", "open the students' workspace, as a release would have it")
    .option("--port <number>", "the port on localhost", wholeNumber(0, 65535))
    .option("--no-open", "only print the address")
    .action(async (name, paths, options) =>
      (await import("./play.js")).playCommand(name, paths, options, terminal),
    );

  program
    .command("release")
    .description(
      "write the student zip, the course site, the solution and the Gradescope autograder",
    )
    .addArgument(assignmentArgument("<assignment>"))
    .requiredOption("--out <dir>", "where they go")
    .option("--rubric <file>", "your variant, points, course name, due date and place to hand in")
    .option("--demo", "also write the finished game, whose code can be read")
    .action(async (name, options) =>
      (await import("./release.js")).releaseCommand(name, options, terminal),
    );

  program
    .command("demo")
    .description("grade a sample class of invented students, in ./sample-class")
    .action(async () => {
      const { demoCommand } = await import("./demo.js");
      status = await demoCommand(terminal, startPool);
    });

  try {
    await program.parseAsync(args, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.wrongCall;
    const isWrongCall = error instanceof UsageError;
    consoleOf(terminal).error(isWrongCall ? `error: ${error.message}` : error);
    return isWrongCall ? EXIT.wrongCall : EXIT.graderFault;
  } finally {
    // The next call starts from the original rules.
    for (const name of NAMES) switchVariant(name, undefined);
  }
}
