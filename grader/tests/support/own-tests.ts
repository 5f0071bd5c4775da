import { built } from "./outside";

/** What comes of some files in steps/, given by their names. */
export function tryOwn(name: string, files: Record<string, string>, off: string[] = []) {
  const { assignmentUnder } = built<typeof import("../../cli/rubric")>("grader/cli/rubric");
  const { tryTests } = built<typeof import("../../judging/own-tests/try-tests")>(
    "grader/judging/own-tests/try-tests",
  );
  const extras = Object.entries(files).map(([file, text]) => [`steps/${file}`, text] as const);
  return tryTests(assignmentUnder(name), new Map(extras), off);
}

export const ROBOTS_HEAD = `import { Player } from "../src/Player";
import { Robot } from "../src/Robot";
`;

/** It catches one faulty solution of Robot Chase. */
export const GOOD_TEST = `test("a robot without fuel explodes", () => {
  const player = new Player(1, 1, 9, 9);
  const robot = new Robot(1, 2, 0, player);
  player.move("north");
  robot.move();
  expect(player.getHits()).toBe(1);
});
`;
