// The command line. Each command loads its code when it is called, so that --help is instant.
import { Argument, Command, CommanderError, InvalidArgumentError } from "commander";
import { LAYOUTS } from "../assignments/layouts";
import { UsageError } from "../model/usage-error";

const EXIT = { graderFault: 1, wrongCall: 2 };
const NAMES = Object.keys(LAYOUTS);

function assignmentArgument(name: string): Argument {
  return new Argument(name, "the assignment").choices(NAMES);
}

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new InvalidArgumentError("It must be a whole number up to 65535.");
  }
  return Number(text);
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
  .command("play")
  .description("play the finished games, or a submission, in the browser")
  .addArgument(assignmentArgument("[assignment]"))
  .argument("[submission...]", "a folder, a zip or loose files")
  .option("--port <number>", "the port on localhost", port)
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
  .description("grade the bundled samples")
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
