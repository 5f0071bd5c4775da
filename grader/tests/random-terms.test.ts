// Three TAs mark in copies of a class's folder, and pass files around, in any order. After each step,
// every grade has to be what a plain model says. Every person is invented.
import fs from "node:fs";
import fc from "fast-check";
import { newClass } from "./support/class-run";
import { deskOn, formsIn } from "./support/desk";
import { gradeOf, latestWork, MAGIC, on, QUALITY, standing } from "./support/term-model";
import type { Decided, Known, Work } from "./support/term-model";

const PEOPLE = ["ada", "bo", "cy", "di"];
const PAIRINGS = [
  [
    ["ada", "bo"],
    ["cy", "di"],
  ],
  [
    ["ada", "cy"],
    ["bo", "di"],
  ],
  [["ada", "di"], ["bo"], ["cy"]],
];
const rubric = {
  manual: {
    "manual.quality": {
      title: "Quality",
      points: QUALITY,
      deductions: { magic: { title: "Magic", points: MAGIC } },
    },
  },
};
const pick = <One>(all: One[], n: number) => all[n % all.length];
const seen: Record<string, number> = {};
const count = (what: string) => (seen[what] = (seen[what] ?? 0) + 1);

async function newTerm() {
  const course = newClass();
  const state = { people: PEOPLE, pairing: PAIRINGS[0], rounds: [] as Work[][], serial: 0 };
  const newWork = (people: string[], n: number): Work => ({
    people,
    score: 40 + (n % 50),
    code: `v${state.serial++}`,
  });
  async function run(works: Work[], again: boolean, namesFrom = 0) {
    state.rounds = [...state.rounds.slice(0, again ? -1 : undefined), works];
    const lines = state.pairing.flatMap((group, n) =>
      group.map((id) => [id, `g${(n + namesFrom) % 3}`]),
    );
    await course.run(
      Object.fromEntries(
        works.map(({ people, score, code }) => [
          `${people[0]}/Player.ts`,
          `${score} /* ${code} */`,
        ]),
      ),
      {
        gradebook: `NetID,Grade\n${state.people.join(",\n")},\n`,
        roster: `student,group\n${lines.filter(([id]) => state.people.includes(id)).join("\n")}`,
        rubric,
        again,
      },
    );
  }
  await run(state.pairing.map(newWork), false);
  const tas = ["tess", "omar", "lin"].map((name, n) => {
    const folder = course.at(n === 0 ? "out" : name);
    if (n > 0) fs.cpSync(course.at("out"), folder, { recursive: true });
    fs.mkdirSync(`${folder}/marks`, { recursive: true });
    return {
      name,
      folder,
      desk: deskOn(folder, name),
      people: PEOPLE,
      known: { rounds: state.rounds, decisions: new Set() } as Known,
      /** The decisions in each of its files. */
      files: new Map<string, Decided[]>(),
    };
  });
  return { ...course, state, newWork, run, tas };
}
type Term = Awaited<ReturnType<typeof newTerm>>;
type Ta = Term["tas"][number];

const studentOf = ({ desk }: Ta, person: string) =>
  desk.desk.book.students.find(({ people }) => people.some(({ id }) => id === person))!;

/** Has the desk do something, and notes which file it went into. */
async function saving(ta: Ta, action: () => Promise<unknown>, decisions: Decided[]) {
  const sizes = () =>
    new Map(
      fs
        .readdirSync(`${ta.folder}/marks`)
        .map((name) => [name, fs.readFileSync(`${ta.folder}/marks/${name}`)]),
    );
  const before = sizes();
  await action();
  for (const [name, bytes] of sizes()) {
    const old = before.get(name) ?? Buffer.alloc(0);
    expect(bytes.subarray(0, old.length).equals(old)).toBe(true);
    if (bytes.length > old.length)
      ta.files.set(name, [...(ta.files.get(name) ?? []), ...decisions]);
  }
  for (const one of decisions) ta.known.decisions.add(one);
}

/** A decision on a student's page is for all whose work it is, unless the page is one member's. */
function decided(
  ta: Ta,
  person: string,
  thing: string | undefined,
  value: number | undefined,
  replaces: Decided[],
  round?: number,
): Decided {
  const work = latestWork({ ...ta.known, rounds: ta.known.rounds.slice(0, round) }, person);
  const people = studentOf(ta, person).isApart
    ? [person]
    : work.people.filter((one) => ta.people.includes(one));
  return {
    people,
    code: work.code,
    round: work.round,
    thing,
    value,
    replaces: replaces.flatMap((one) => [one, ...one.replaces]),
  };
}

/** The fields that the page sends for a mark, and what the mark means. */
async function markOf(ta: Ta, a: number, b: number) {
  const [person, thing] = [
    pick(ta.people, a),
    pick(["quality", "quality", "magic", "score", "late", "neat"], b),
  ];
  const forms = formsIn(await ta.desk.page(studentOf(ta, person).author.student)).map(
    ({ fields }) => fields,
  );
  const [onCode, there] = [forms.find((one) => "shown" in one)!, on(ta.known, person, thing)];
  const value = 1 + (a % 3);
  if (thing === "magic") {
    const decision = decided(ta, person, there.length > 0 ? undefined : thing, 0, there);
    return { fields: { ...onCode, deduction: "manual.quality.magic" }, decision };
  }
  if (thing === "late" || thing === "neat") {
    // A comment's field shows no earlier mark, so it replaces only one's own.
    const own = there.filter((one) => makers.get(one) === ta.name);
    return {
      fields: { ...onCode, comment: thing, points: -value },
      decision: decided(ta, person, thing, -value, own),
    };
  }
  const check = thing === "score" ? undefined : "manual.quality";
  const form = forms.find(
    (one) =>
      one.action === "mark" &&
      one.check === check &&
      one.work &&
      !("shown" in one) &&
      !one.score &&
      !one.points,
  );
  return {
    fields: { ...form, score: value, comment: "Why" },
    decision: decided(ta, person, thing, value, there),
  };
}
const makers = new WeakMap<Decided, string>();

function copyFile(from: Ta, name: string, to: Ta, as: string) {
  fs.copyFileSync(`${from.folder}/marks/${name}`, `${to.folder}/marks/${as}`);
  to.files.set(as, from.files.get(name) ?? []);
  for (const one of to.files.get(as)!) to.known.decisions.add(one);
}

/** A copy over a newer file loses rows. The desk has to notice, and to bring them back. */
async function restoreLost(ta: Ta) {
  const present = [...ta.files.values()].flat();
  const lost = [...ta.known.decisions].filter((one) => !present.includes(one));
  // One that another decision has replaced is not missed.
  const missed = lost.filter((one) => !present.some(({ replaces }) => replaces.includes(one)));
  expect((await ta.desk.queue("Marks that are gone")).length > 0).toBe(missed.length > 0);
  if (missed.length > 0) count("restored");
  if (missed.length > 0) await saving(ta, () => ta.desk.press(/Save them again$/), lost);
}

async function runAndCompare(term: Term, run: () => Promise<void>) {
  const [tess] = term.tas;
  const before = new Map(tess.people.map((one) => [one, gradeOf(tess.known, one)]));
  await tess.desk.flush();
  await run();
  Object.assign(tess, { people: term.state.people }).known.rounds = term.state.rounds;
  await tess.desk.queue();
  const listed = tess.desk.desk.book.record.changes!;
  for (const person of tess.people) {
    const [was, is] = [before.get(person), gradeOf(tess.known, person)];
    if (was !== undefined && is !== undefined && was !== is)
      expect(listed).toContainEqual(
        expect.objectContaining({ person, from: `${was} / 110`, to: `${is} / 110` }),
      );
  }
  const settles = listed.map(({ key }) => key).join(" ");
  const tick = { people: [], code: "", round: 1, replaces: [] };
  if (settles) await saving(tess, () => tess.desk.send({ settles }), [tick]);
}

const STEPS: Record<string, (term: Term, ta: Ta, a: number, b: number) => Promise<unknown> | void> =
  {
    async mark(_, ta, a, b) {
      const { fields, decision } = await markOf(ta, a, b);
      makers.set(decision, ta.name);
      await saving(ta, () => ta.desk.send(fields), [decision]);
    },
    /** Part of the row is written. Half of the time, it cannot be removed again either. */
    async fail(_, ta, a, b) {
      const { fields } = await markOf(ta, a, b);
      const append = fs.appendFileSync;
      const fail = () => {
        throw Object.assign(new Error(), { code: "ENOSPC" });
      };
      const spies = [
        jest.spyOn(fs, "appendFileSync").mockImplementation((file, bytes, options) => {
          if (!`${file}`.endsWith(".csv")) return append(file, bytes, options);
          append(file, bytes.slice(0, (a * 7 + b) % (bytes.length - 2)));
          fail();
        }),
        ...(b % 2 ? [jest.spyOn(fs, "truncateSync").mockImplementation(fail)] : []),
      ];
      await expect(ta.desk.send(fields)).rejects.toThrow("disk is full");
      for (const spy of spies) spy.mockRestore();
    },
    async retract(_, ta, a, b) {
      const person = pick(ta.people, a);
      const there = on(ta.known, person, pick(["late", "neat", "score"], b));
      if (new Set(there.map(({ value }) => value)).size !== 1) return;
      const text =
        there[0].thing === "score"
          ? /Score set to \d: Why \w+ Remove$/
          : new RegExp(`${there[0].thing} \\w+ Remove$`);
      const id = studentOf(ta, person).author.student;
      await saving(ta, () => ta.desk.press(text, id), [
        decided(ta, person, undefined, undefined, there),
      ]);
      count("retracted");
    },
    async settle(_, ta, a) {
      const conflicts = ta.people.flatMap((person) =>
        standing(ta.known, person).flatMap(({ thing, code, round }) => {
          const there = on(ta.known, person, thing!, code);
          const isThere = ta.known.rounds[round - 1].some((work) => work.code === code);
          return isThere && new Set(there.map(({ value }) => value)).size > 1
            ? { person, round, there }
            : [];
        }),
      );
      expect((await ta.desk.queue("Marks that differ")).length > 0).toBe(conflicts.length > 0);
      if (conflicts.length === 0) return;
      const { person, round, there } = pick(conflicts, a);
      const { thing, value } = pick(there, a);
      const form = formsIn(await ta.desk.page(studentOf(ta, person).author.student)).find(
        ({ text, fields }) =>
          text.endsWith("Keep this") &&
          fields.round === `${round}` &&
          (fields.score ?? fields.points) === `${value}` &&
          thing === (fields.check ? "quality" : fields.score ? "score" : fields.comment),
      );
      const decision = decided(ta, person, thing, value, there, round);
      makers.set(decision, ta.name);
      await saving(ta, () => ta.desk.send(form!.fields), [decision]);
      count("settled");
    },
    async copy(term, to, a, b) {
      const from = pick(term.tas, a);
      const name = pick(fs.readdirSync(`${from.folder}/marks`), b);
      if (name && from !== to) copyFile(from, name, to, b % 4 ? name : `${to.name}.csv`);
      await restoreLost(to);
    },
    duplicate(term, ta, a) {
      const names = fs.readdirSync(`${ta.folder}/marks`);
      if (names.length > 0) copyFile(ta, pick(names, a), ta, `copy ${term.state.serial++}.csv`);
    },
    merge(term, to, a) {
      const from = pick(term.tas, a);
      for (const name of from === to ? [] : fs.readdirSync(`${from.folder}/marks`))
        copyFile(from, name, to, `merged ${term.state.serial++}.csv`);
    },
    async restart(_, ta) {
      await ta.desk.flush();
      ta.desk = deskOn(ta.folder, ta.name);
    },
    /** A TA gets the latest run. */
    update(term, ta) {
      if (ta === term.tas[0]) return;
      fs.cpSync(term.at("out/course"), `${ta.folder}/course`, {
        recursive: true,
        filter: (file) => !file.endsWith("memory.json"),
      });
      Object.assign(ta, { people: term.state.people }).known.rounds = term.state.rounds;
    },
    /** A new round, with other partners, and perhaps without one student. */
    round(term, _, a, b) {
      const { state } = term;
      if (b % 4 === 0) state.people = PEOPLE.slice(1);
      state.pairing = pick(PAIRINGS, a).map((group) =>
        group.filter((one) => state.people.includes(one)),
      );
      const groups = state.pairing.filter((_, n) => n === b % 2 || b % 3 === 0);
      return runAndCompare(term, () =>
        term.run(
          groups.map((group) => term.newWork(group, a + b)),
          false,
        ),
      );
    },
    /** The last round again, with other names for the groups. One hand-in may be new, or missing. */
    regrade(term, _, a, b) {
      const { rounds } = term.state;
      const [first, ...others] = rounds.at(-1)!;
      const canGo = rounds.length > 1 && others.length > 0;
      const own = pick([[first], [term.newWork(first.people, b)], canGo ? [] : [first]], a);
      return runAndCompare(term, () => term.run([...own, ...others], true, b));
    },
  };

const KINDS = [
  ...Object.keys(STEPS),
  "mark",
  "mark",
  "mark",
  "mark",
  "mark",
  "mark",
  "merge",
  "copy",
  "settle",
  "retract",
];
const steps = fc.array(fc.tuple(fc.constantFrom(...KINDS), fc.nat(2), fc.nat(59), fc.nat(59)), {
  minLength: 1,
  maxLength: 90,
  size: "max",
});

test("in random terms, no decision is lost or counts twice, and one action settles a conflict", async () => {
  const property = fc.asyncProperty(steps, async (all) => {
    const term = await newTerm();
    for (const [kind, who, a, b] of all) {
      const ta = /round|regrade/.test(kind) ? term.tas[0] : term.tas[who];
      await STEPS[kind](term, ta, a, b);
      const scores = await ta.desk.scores();
      const final = (person) => (typeof scores[person] === "number" ? scores[person] : undefined);
      expect(ta.people.map(final)).toEqual(ta.people.map((one) => gradeOf(ta.known, one)));
    }
    // In the end, all files come together, and the upload is what the model says.
    const [tess] = term.tas;
    for (const n of [1, 2]) await STEPS.merge(term, tess, n, 0);
    await tess.desk.flush();
    const expected = tess.people.flatMap((one) =>
      gradeOf(tess.known, one) === undefined ? [] : `${one},${gradeOf(tess.known, one)}`,
    );
    expect(term.read("upload/upload-to-cms.csv").match(/^[a-z]+,\d+/gm) ?? []).toEqual(expected);
    for (let n = 0; n < expected.length; n++) count("uploaded");
  });
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 20),
    numRuns: Number(process.env.TERMS ?? 40),
  });
  for (const what of ["restored", "retracted", "settled", "uploaded"])
    expect([what, seen[what] > 3]).toEqual([what, true]);
});
