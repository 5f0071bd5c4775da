// A process that does in a student's folder what `npm test`, `lint`, `docs` and `start` do there.
import path from "node:path";
import type { Finding } from "../../model/feedback";

/** What went wrong, by a path below that folder. */
export interface Mishap extends Finding {
  command: "test" | "lint" | "docs" | "start";
  /** The check that would charge it, if one would. */
  check?: string;
}

interface Kit {
  "./disk": typeof import("../../../starter/kit/disk");
  "./code/review": typeof import("../../../starter/kit/code/review");
  "./code/specs/pages": typeof import("../../../starter/kit/code/specs/pages");
  "./commands/project": typeof import("../../../starter/kit/commands/project");
  "./work/sources": typeof import("../../../starter/kit/work/sources");
  "./work/steps": typeof import("../../../starter/kit/work/steps");
  "./work/report": typeof import("../../../starter/kit/work/report");
  "./server/pages": typeof import("../../../starter/kit/server/pages");
}

const [folder, name] = process.argv.slice(2);
// eslint-disable-next-line @typescript-eslint/no-require-imports -- the released copy of the kit
const load: <File extends keyof Kit>(file: File) => Kit[File] = require(`${folder}/kit/load.js`);
const project = load("./commands/project").projectOf(load("./disk").manifestOf(name));

async function steps(): Promise<Mishap[]> {
  const { steps, game = [], own } = await load("./work/steps").runSteps(project);
  return [steps, game, own].flat().flatMap(({ path: file, checks }) =>
    checks.flatMap(({ title, error }): Mishap | [] => {
      if (error === undefined) return [];
      const { message, stack } = load("./work/report").partsOf(error);
      const line = Number.parseInt((stack + message).split(file)[1]?.slice(1)) || undefined;
      const shown = message.split("\n").filter(Boolean).slice(0, 4);
      return { command: "test", file, line, text: [`Failed: ${title}`, ...shown].join("\n") };
    }),
  );
}

async function findings(): Promise<Mishap[]> {
  const { codeOf, readWork } = load("./work/sources");
  const { allCharges, diagnosesOn } = load("./code/review");
  const code = codeOf(readWork(project));
  await load("./code/specs/pages").writeApiDocs(code, path.join(folder, "api-docs"));
  const all: (Finding & { check?: string })[] = [...diagnosesOn(code), ...(await allCharges(code))];
  return all.map(({ file, line, text, check }) => {
    const command = check?.startsWith("docs.") ? "docs" : "lint";
    return { command, file: `${name}/src/${file}`, line, text, check };
  });
}

async function page(): Promise<Mishap[]> {
  try {
    await load("./server/pages").buildPages();
    return [];
  } catch (error) {
    const { message } = error as Error;
    const [, file = "view", line] = /(view\/[\w/-]+\.ts)(?::(\d+))?/.exec(message) ?? [];
    const text = message.split("\n").filter(Boolean).slice(0, 2).join(" ");
    return [{ command: "start", file: `${name}/${file}`, line: Number(line) || undefined, text }];
  }
}

void Promise.all([steps(), findings(), page()]).then((all) =>
  process.send?.(all.flat(), () => process.exit()),
);
