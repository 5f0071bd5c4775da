// The command line. Each command loads its code when it is called, so that --help is instant.
import { Argument, Command, CommanderError, InvalidArgumentError } from "commander";
import { LAYOUTS } from "../assignments/layouts";
import { UsageError } from "../model/usage-error";

const EXIT = { graderFault: 1, wrongCall: 2 };
const NAMES = Object.keys(LAYOUTS);

function assignmentArgument(name: string): Argument {
  return new Argument(name, "the assignment").choices(NAMES);
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

const program = new Command("oop-arcade")
  .description("Grades and plays the J*Man and Robot Chase assignments.")
  .exitOverride();

program
  .command("grade")
  .description("grade one submission")
  .addArgument(assignmentArgument("<assignment>"))
  .argument("<path...>", "a folder, a zip or loose files")
  .option("--json", "print the result as JSON")
  .option("--out <dir>", "also write the result to this folder")
  .option("--rubric <file>", "your changes to the rubric")
  .action(async (name, paths, options) =>
    (await import("./grade.js")).gradeCommand(name, paths, options),
  );

program
  .command("grade-class")
  .description("grade a whole class")
  .addArgument(assignmentArgument("<assignment>"))
  .argument("<download>", "the zip from your LMS, or a folder with a folder or zip per student")
  .requiredOption("--out <dir>", "where grades, feedback and the class page go")
  .option("--gradebook <file>", "your gradebook export, to be filled in")
  .option("--column <name>", "the gradebook column to fill in, if it is not clear")
  .option("--rubric <file>", "your changes to the rubric")
  .option("--adjustments <file>", "your changes to single grades")
  .option(
    "--workers <number>",
    "how many to grade at once (default: one per core)",
    wholeNumber(1, 256),
  )
  .action(async (name, download, options) =>
    (await import("./grade-class.js")).gradeClassCommand(name, download, options),
  );

program
  .command("play")
  .description("play the finished games, or a submission, in the browser")
  .addArgument(assignmentArgument("[assignment]"))
  .argument("[submission...]", "a folder, a zip or loose files")
  .option("--port <number>", "the port on localhost", wholeNumber(0, 65535))
  .option("--no-open", "only print the address")
  .action(async (name, paths, options) => {
    const sources =
      paths.length > 0
        ? await (await import("./paths.js")).sourcesAt(LAYOUTS[name], paths)
        : undefined;
    await (await import("./play.js")).play(name ? [name] : NAMES, sources, options);
  });

program
  .command("demo")
  .description("grade a sample class of invented students, in ./sample-class")
  .action(async () => (await import("./demo.js")).demoCommand());

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.wrongCall;
  } else if (error instanceof UsageError) {
    console.error(`error: ${error.message}`);
    process.exitCode = EXIT.wrongCall;
  } else {
    console.error(error);
    process.exitCode = EXIT.graderFault;
  }
});
