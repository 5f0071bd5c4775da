import type { Catalog } from "../cases";
import { designMistakes, designVariations } from "./design";
import { docMistakes, docVariations } from "./docs";
import { equivalents } from "./equivalents";
import { ruleMistakes } from "./mistakes";
import { styles } from "./styles";
import { ruleVariations } from "./variations";

export const robotsCatalog: Catalog = {
  mistakes: [...ruleMistakes, ...docMistakes, ...designMistakes],
  variations: [...ruleVariations, ...docVariations, ...designVariations],
  styles,
  equivalents,
};
