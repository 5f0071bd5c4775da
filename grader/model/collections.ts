/** Appends a value to the list that a map has under a key. */
export function add<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key) ?? [];
  map.set(key, values);
  values.push(value);
}

/** The groups of those with the same key, in the order of their first members. */
export function groupBy<One>(all: Iterable<One>, keyOf: (one: One) => unknown): One[][] {
  const groups = new Map<unknown, One[]>();
  for (const one of all) add(groups, keyOf(one), one);
  return [...groups.values()];
}
