/** How much is given of the files that students complete. */
export interface GivenParts {
  /** Files that are given in full but for their imports and the body of the method named. */
  allBut: Record<string, string>;
  /** Classes that students may add to. Their fields, finished methods and signatures are given. */
  outlines: string[];
}

/** What an assignment's assignment.json says. */
export interface Manifest {
  /** Its folder, and the word that picks it on the command line. */
  name: string;
  title: string;
  zipName: string;
  /** Starter files that students complete and hand in. */
  toComplete: string[];
  /** Starter files that students must leave alone. */
  given: string[];
  /** The given files that stay out of the zip. */
  notHandedIn?: string[];
  givenParts?: GivenParts;
  /** How many subclasses students write from nothing. */
  newClasses?: number;
  /** An abstract method whose spec has to say what each subclass does. Its check is `docs.<name>`. */
  ownSpec?: string;
  /** The nouns that its classes stand for, in lower case. A spec may not be about another one. */
  roles?: string[];
  /** In place of `newClasses` and `roles`: the type of the given constants that name the classes. */
  kindType?: string;
  /** The lint rules that have a design check of their own, with its name after "design.". */
  lintChecks?: Record<string, string>;
  /** If there is a verdict: the checks, besides the rules, whose failure means "fix and resubmit". */
  verdict?: string[];
  /** The checks that a release has turned off. */
  off?: string[];
  /** Patterns for more files that a release asks for, below the assignment's folder. */
  include?: string[];
  /** Whether a release grades the student's own tests. */
  gradesTests?: boolean;
  /** The settings of a release whose rules are not the original ones. */
  variant?: Record<string, string>;
}

export function manifestIn(name: string, json: string): Manifest {
  return { name, given: [], ...JSON.parse(json) };
}
