import type { Catalog } from "../../../dev/audit/cases";
import { designMistakes, designVariations } from "./design";
import { docMistakes, docVariations } from "./docs";
import { masking } from "./masking";
import { ruleMistakes } from "./mistakes";
import { restyled } from "./restyled";
import { simulation } from "./simulation";
import { styles } from "./styles";
import { ruleVariations } from "./variations";

export default {
  mistakes: [...ruleMistakes, ...docMistakes, ...designMistakes],
  variations: [...ruleVariations, ...docVariations, ...designVariations],
  styles,
  restyled,
  masking,
  simulation,
} satisfies Catalog;
