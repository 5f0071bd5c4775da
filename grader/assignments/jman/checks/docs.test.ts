import { docCheck, docChecks } from "../../../judging/doc-checks";
import { vocabulary } from "../vocabulary";
import { judgeActs } from "./act-comments";

describe("docs", () => {
  docChecks(vocabulary, () => docCheck("act", "Each act spec says what the piece does", judgeActs));
});
