import { designChecks } from "../../../judging/design-checks";

describe("design", () => designChecks());
