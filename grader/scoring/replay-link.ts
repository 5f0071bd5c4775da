// starter/kit/shell/replay/link.ts reads these links. Stored results hold them, so a change of the
// format, or of a scenario's meaning, needs a new version, and the old one must keep opening.
import { deflateSync } from "node:zlib";

const FORMAT_VERSION = 1;
/** Where the starter's `npm start` serves the games. */
const STARTER_URL = "http://localhost:5173/";

/** A link that opens a failure's scenario, with its draws, in the student's own running starter. */
export function replayLink(assignment: string, scenario: unknown): string {
  const data = deflateSync(JSON.stringify(scenario)).toString("base64url");
  return `${STARTER_URL}${assignment}/#replay=${FORMAT_VERSION}.${data}`;
}
