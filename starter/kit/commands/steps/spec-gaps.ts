import { manifestOf } from "../../disk";
import { specGaps } from "../../work/specs";
import { projectOf } from "../project";

export const specGapsOf = (name: string): Promise<string[]> =>
  specGaps(projectOf(manifestOf(name)));
