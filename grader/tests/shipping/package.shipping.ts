import { spawn } from "node:child_process";
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { kitPath } from "../../files/kit";
import { scratchFolder } from "../support/scratch";
import { addressOf, sh } from "./shell";

const { at, write, read } = scratchFolder();

const SOURCES = {
  tarball: () =>
    at(
      JSON.parse(sh(`npm pack --silent --json --pack-destination "${at()}"`, kitPath()))[0]
        .filename,
    ),
  // A repository of its own holds the working tree, which may be uncommitted or not a clone at all.
  git() {
    const filter = (file: string) => !/(node_modules|\.git)$/.test(file);
    fs.cpSync(kitPath(), at("repository"), { recursive: true, filter });
    const identity = "-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false";
    sh(`git init -q && git add -A && git ${identity} commit -qm Kit`, at("repository"));
    return `git+${pathToFileURL(at("repository")).href}`;
  },
};

describe.each(Object.keys(SOURCES))("installed from the %s", (kind) => {
  const arcade = (call: string, status = 0) => sh(`npx oop-arcade ${call}`, at(kind), status);

  beforeAll(() => {
    write(`${kind}/package.json`, "{}");
    sh(`npm install "${SOURCES[kind]()}"`, at(kind));
    fs.cpSync(kitPath("solution", "jman"), at(kind, "class", "ada"), { recursive: true });
    fs.cpSync(kitPath("starter", "jman", "src"), at(kind, "class", "bo"), { recursive: true });
  });

  test("it grades a submission and a class", () => {
    expect(arcade("grade jman class/ada")).toContain("J*Man: 100 / 100");
    arcade("grade-class jman class --out graded");
    expect(read(`${kind}/graded/grades.csv`)).toMatch(/ada,,,graded,100,[^]*bo,,,graded,0,/);
  });

  test("it plays", async () => {
    const bin = at(kind, "node_modules", "oop-arcade", "grader", "launch", "bin.js");
    const server = spawn(process.execPath, [bin, "play", "jman", "--no-open", "--port", "0"]);
    try {
      const walker = await fetch(`${await addressOf(server)}src/Walker.ts`);
      expect(await walker.text()).toContain("class Walker");
    } finally {
      server.kill("SIGINT");
    }
  });

  test("it releases, with the files that npm leaves out of a package", () => {
    arcade("release robots --out release --demo");
    const listing = (zip: string) => sh(`unzip -Z1 release/${zip}`, at(kind)).split("\n");
    expect(listing("robots-starter.zip")).toEqual(
      expect.arrayContaining([".gitignore", "package-lock.json"]),
    );
    expect(listing("robots-autograder.zip")).toContain("kit/package-lock.json");
  });

  test("it refuses to release a starter with solution code in it", () => {
    const src = at(kind, "node_modules", "oop-arcade", "starter", "robots", "src");
    fs.copyFileSync(kitPath("solution", "robots", "src", "Player.ts"), `${src}/Player.ts`);
    expect(arcade("release robots --out leaky", 2)).toContain("robots/src holds solution code");
    expect(fs.existsSync(at(kind, "leaky"))).toBe(false);
  });

  test("it has help, a version and suggestions", () => {
    expect(arcade("--help")).toContain("Examples:");
    expect(arcade("--version")).toMatch(/^\d+\.\d+\.\d+/);
    expect(arcade("grad jman x", 2)).toContain("Did you mean grade?");
    expect(arcade("grade robot x", 2)).toContain('Did you mean "robots"?');
  });
});
