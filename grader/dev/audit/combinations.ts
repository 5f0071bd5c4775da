import type { RuleSettings, Variant } from "../../model/variant";

export function allVariants(settings: RuleSettings): Variant[] {
  return Object.entries(settings).reduce<Variant[]>(
    (some, [name, { values }]) =>
      some.flatMap((one) => Object.keys(values).map((value) => ({ ...one, [name]: value }))),
    [{}],
  );
}

/** A few of them, in which each value of a setting meets each value of every other. */
export function pairwise(variants: Variant[]): Variant[] {
  const pairsIn = (variant: Variant): string[] =>
    Object.entries(variant).flatMap((one, index, all) =>
      all.slice(index).map((other) => `${one} ${other}`),
    );
  const unmet = new Set(variants.flatMap(pairsIn));
  const gain = (variant: Variant): number =>
    pairsIn(variant).filter((pair) => unmet.has(pair)).length;
  const chosen: Variant[] = [];
  while (unmet.size > 0) {
    chosen.push(variants.reduce((best, one) => (gain(one) > gain(best) ? one : best)));
    for (const pair of pairsIn(chosen[chosen.length - 1])) unmet.delete(pair);
  }
  return chosen;
}
