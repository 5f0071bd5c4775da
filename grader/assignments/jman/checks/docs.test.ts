import { judgeOwnSpecs } from "../../../../starter/kit/code/specs/own-spec";
import { suspicionBy } from "../../../judging/comments/suspicion";
import { docCheck, docChecks } from "../../../judging/doc-checks";
import { vocabulary } from "../vocabulary";

describe("docs", () => {
  docChecks(vocabulary, () =>
    docCheck("act", "Each act spec says what the piece does", (specs, starter) =>
      judgeOwnSpecs(specs, starter, suspicionBy(vocabulary)),
    ),
  );
});
