// For the player that takes the place of a faulty one, in grading and in replays.

const METHODS = ["getX", "getY", "getHits", "hit", "move"];

/**
 * A prototype by which a stand-in also has whatever the student added to Player, as Robot may use it.
 * @param realPlayerAt - makes one of the student's players on the stand-in's square
 */
export function borrowing<StandIn extends object>(
  realPlayerAt: (standIn: StandIn) => object,
): object {
  return new Proxy(
    {},
    {
      get(plain, key, standIn: StandIn) {
        if (typeof key === "symbol" || key in plain) return Reflect.get(plain, key);
        const real = realPlayerAt(standIn);
        for (const name of METHODS) {
          const method = Reflect.get(standIn, name) as () => unknown;
          Reflect.set(real, name, method.bind(standIn));
        }
        const value: unknown = Reflect.get(real, key);
        return typeof value === "function" ? value.bind(real) : value;
      },
    },
  );
}
