import { seedDraws } from "../../../work/draws";

// environment.js provides these.
declare const drawCounter: { count: number };
declare function loadLikeThePage(testFile: string, load: NodeJS.Require): void;

beforeEach(seedDraws(drawCounter));
loadLikeThePage(expect.getState().testPath ?? "", require);
