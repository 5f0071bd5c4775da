import type { Catalog } from "../cases";
import { designMistakes, designVariations } from "./design";
import { docMistakes, docVariations } from "./docs";
import { ruleMistakes } from "./mistakes";
import { styles } from "./styles";
import { ruleVariations } from "./variations";

export const jmanCatalog: Catalog = {
  mistakes: [...ruleMistakes, ...docMistakes, ...designMistakes],
  variations: [...ruleVariations, ...docVariations, ...designVariations],
  styles,
  equivalents: [],
};
