// The check design.inheritance. It reads all files together, which an ESLint rule cannot.
import type { DesignRules } from "../../../kit/code/design/own-rules";
import { secondCopies } from "./copies";
import { familyOf } from "./family";
import { kindsThatExtendKinds, mergedClasses, sharedClasses } from "./kinds";
import { choicesByOwnType } from "./own-type";

export const inheritance: DesignRules = {
  topic: "inheritance",
  findings(code) {
    const family = familyOf(code);
    if (!family) return [];
    return [
      ...sharedClasses(family, code),
      ...kindsThatExtendKinds(family),
      ...secondCopies(family),
      ...choicesByOwnType(family),
    ];
  },
  mergedClasses(code) {
    const family = familyOf(code);
    return family ? mergedClasses(family, code).flatMap(({ kinds }) => kinds.slice(1)).length : 0;
  },
};
