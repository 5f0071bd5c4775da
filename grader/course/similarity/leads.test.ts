import { sourcesOf } from "../../dev/audit/cases";
import { styles as jman } from "../../assignments/jman/audit/styles";
import { styles as robots } from "../../assignments/robots/audit/styles";
import { kitSources } from "../../files/kit";
import { fingerprintsOf } from "./fingerprints";
import { findLeads } from "./leads";
import { tokensOf } from "./tokens";
import { disguised } from "../../tests/support/disguise";

const archiveOf = (all: number[][]) =>
  new Map(all.map((prints, n) => [{ archive: "old", who: `s${n}` }, prints]));

describe.each(Object.entries({ jman, robots }))("%s", (assignment, styles) => {
  const print = (sources) => fingerprintsOf(assignment, sources);
  const solution = kitSources("solution", assignment);
  const works = styles.map((style) => sourcesOf(assignment, style));
  const honest = works.map((work, index): [string, number[]] => [`s${index}`, print(work)]);
  const leadsOf = (entries) => findLeads(new Map(entries), print(solution));
  const copies = (work) =>
    Array.from({ length: 10 }, (_, index) => [`c${index}`, print(disguised(work, `${index}`))]);

  test("the starter has no fingerprints, even in disguise", () => {
    expect(print(disguised(kitSources("starter", assignment)))).toEqual([]);
  });

  test("independent styles give no lead, in a class of six or of two", () => {
    expect(leadsOf(honest)).toEqual([]);
    for (const a of honest) for (const b of honest) expect(leadsOf([a, b])).toEqual([]);
  });

  test.each(works.map((_, index) => index))("a copy of style %i is found in a class of 3", (n) => {
    const three = [honest[n], honest.at(n - 1), ["copy", print(disguised(works[n]))]];
    expect(leadsOf(three)).toEqual([{ a: "copy", b: `s${n}`, similarity: 1 }]);
  });

  test("ten copies are all found, in any order", () => {
    const all = [...honest, ...copies(works[0])];
    const leads = leadsOf(all);
    expect(leads).toHaveLength(10);
    expect(new Set(leads.flatMap(({ a, b }) => [a, b])).size).toBe(11);
    expect(leadsOf(all.toReversed())).toEqual(leads);
    expect(leadsOf([...honest, ...copies(solution)])).toEqual(
      copies(solution).map(([a]) => ({ a, b: null, similarity: 1 })),
    );
  });

  test("an archive of independent styles gives no lead, even to a class of one", () => {
    for (const one of honest) {
      const others = honest.filter((other) => other !== one).map(([, prints]) => prints);
      expect(findLeads(new Map([one]), print(solution), archiveOf(others))).toEqual([]);
    }
  });

  test("forty archived copies hide no lead, and give none among themselves", () => {
    const archived = archiveOf([...Array(40).fill(honest[0][1]), [1, 2], [1, 2]]);
    const prints = new Map([...honest, ["copy", print(disguised(works[0]))]]);
    const b = { archive: "old", who: "s0" };
    expect(findLeads(prints, print(solution), archived)).toEqual([
      { a: "copy", b: "s0", similarity: 1 },
      { a: "copy", b, similarity: 1 },
      { a: "s0", b, similarity: 1 },
    ]);
  });
});

const range = (from, length) => Array.from({ length }, (_, index) => from + index);
/** Everyone has the same 100 fingerprints, and `own` more. */
const invented = (size, own) =>
  new Map(range(1, size).map((n) => [`s${n}`, [...range(0, 100), ...range(n * 1000, own)]]));

test("what everyone shares, or a little that two share, is no lead", () => {
  const prints = invented(40, 5);
  expect(findLeads(prints.set("copy", prints.get("s1")!), range(0, 100))).toEqual([]);
});

test("among 6,000, the strongest 50 come first", () => {
  const prints = invented(6000, 100);
  for (const n of range(1, 60)) prints.set(`copy${n}`, prints.get(`s${n}`)!.slice(0, 201 - n));
  expect(findLeads(prints, []).map(({ a, b }) => [a, b])).toEqual(
    range(1, 50).map((n) => [`copy${n}`, `s${n}`]),
  );
});

test("leads with archives are discounted alike, and crowd out none in the class", () => {
  const little = invented(40, 5);
  expect(findLeads(little, [], archiveOf([...little.values()]))).toEqual([]);

  const prints = invented(60, 100);
  const archived = archiveOf([...prints.values()]);
  const leads = findLeads(prints.set("copy", prints.get("s1")!.slice(0, 170)), [], archived);
  expect(leads).toHaveLength(51);
  expect(leads[50]).toMatchObject({ a: "copy", b: "s1" });
});

test("code after a template is still read, and broken text does no harm", () => {
  const codes = (text) => tokensOf(text).map(({ code }) => code);
  expect(codes("`a${{ b }}c${d}e`; if (f) g()").slice(-7)).toEqual(codes("if (x) y()"));
  expect(fingerprintsOf("jman", new Map([["A.ts", "}} \0 # ' `${ /*"]]))).toEqual([]);
});
