import { docChecks } from "../../../judging/doc-checks";
import { vocabulary } from "../vocabulary";

describe("docs", () => docChecks(vocabulary));
