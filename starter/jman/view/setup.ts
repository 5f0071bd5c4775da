import { SCATTERED } from "./kinds";

/** The arguments of JManGUI's constructor. */
export interface Setup {
  width: number;
  height: number;
  /** How many of each kind, by its name. */
  counts: Record<string, number>;
}

export const MAX_SIDE = 100;

/** Reads a setup from an address like `?width=5&height=3`. What is absent or unfit is standard. */
export function readSetup(settings: URLSearchParams): Setup {
  const read = (name: string, standard: number, least: number, most: number): number => {
    const value = Number(settings.get(name) || NaN);
    return Number.isInteger(value) && value >= least && value <= most ? value : standard;
  };
  const [width, height] = [read("width", 20, 1, MAX_SIDE), read("height", 20, 1, MAX_SIDE)];
  const counts = SCATTERED.map(({ name, count }) => {
    // A smaller board is no more crowded than the standard one.
    const standard = Math.min(count, Math.ceil((count * width * height) / 400));
    return [name, read(`${name}s`, standard, 0, MAX_SIDE ** 2)];
  });
  return { width, height, counts: Object.fromEntries(counts) };
}
