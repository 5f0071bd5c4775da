// The kinds of piece. The page, the steps, the lint rules and the grader all go by this list.

export interface Kind {
  /** As the handout calls it. Its letters, in capitals, are the name of its constant in Piece. */
  name: string;
  /** The capital that stands for it on a board in text. */
  letter: string;
  /** How many a standard game has. */
  count: number;
  /** Whether it is red, green or yellow, and so can be captured. Otherwise it is white. */
  isColored: boolean;
  /** An SVG path around (0, 0), which reaches about 35 to each side. */
  shape: string;
  /** How far below the middle its color's mark is drawn. */
  markY?: number;
  /** What the page's help says about it. */
  rule: string;
}

// #variant walkerSteps
const STEP = "a random step";
// #when diagonal
// const STEP = "a random diagonal step";
// #end

/** In the order of the values of Piece's constants, and of JManGUI's parameters. */
export const KINDS: Kind[] = [
  {
    name: "block",
    letter: "B",
    count: 20,
    isColored: false,
    shape: "M-33-33h66v66h-66z",
    rule: "A block does nothing, and can never be captured.",
  },
  {
    name: "J*Man",
    letter: "J",
    count: 1,
    isColored: true,
    shape: "M0-42l11 22 24-4-11 24 11 24-24-4-11 22-11-22-24 4 11-24-11-24 24 4z",
    rule: "J*Man takes one step each time you press a direction.",
  },
  {
    name: "walker",
    letter: "W",
    count: 10,
    isColored: true,
    shape: "M0-36 39 34h-78z",
    markY: 12,
    // #variant walkerOdds
    rule: `A walker tries ${STEP} in about one round out of three.`,
    // #when any
    // rule: `A walker tries ${STEP} about $acts.`,
    // #end
  },
  {
    name: "pillar",
    letter: "P",
    count: 10,
    isColored: true,
    shape: "M-33 0a33 33 0 1 0 66 0a33 33 0 1 0-66 0",
    // #variant pillarOdds
    rule: "A pillar never moves, but now and then it changes color.",
    // #when any
    // rule: "A pillar never moves, but it picks a color about $acts.",
    // #end
  },
];

/** The kinds that JManGUI's constructor scatters, and whose classes you write. */
export const SCATTERED = KINDS.filter(({ name }) => name !== "J*Man");

/** The same, in the order in which you write them. */
export const NEW_KINDS = SCATTERED.toSorted((a, b) => a.name.localeCompare(b.name, "en"));

/** Such as "JMAN". */
export function constantOf({ name }: Kind): string {
  return name.replace(/\W/g, "").toUpperCase();
}

export function kindCalled(name: string): Kind {
  return KINDS.find((kind) => kind.name === name) as Kind;
}

export function putNewCall(type: number, x: number, y: number): string {
  return `putNew(Piece.${constantOf(KINDS[type])}, ${x}, ${y})`;
}
