import type { Catalog } from "../../../dev/audit/cases";
import { designMistakes, designVariations } from "./design";
import { docMistakes, docVariations } from "./docs";
import { equivalents } from "./equivalents";
import { ruleMistakes } from "./mistakes";
import { styles } from "./styles";
import { ruleVariations } from "./variations";

export default {
  mistakes: [...ruleMistakes, ...docMistakes, ...designMistakes],
  variations: [...ruleVariations, ...docVariations, ...designVariations],
  styles,
  equivalents,
} satisfies Catalog;
