/** The arguments of JManGUI's constructor. */
export interface Setup {
  width: number;
  height: number;
  blocks: number;
  walkers: number;
  pillars: number;
}

export const MAX_SIDE = 100;

/** Reads a setup from an address like `?width=5&height=3`. What is absent or unfit is standard. */
export function readSetup(settings: URLSearchParams): Setup {
  const read = (name: keyof Setup, standard: number, least: number, most: number): number => {
    const value = Number(settings.get(name) || NaN);
    return Number.isInteger(value) && value >= least && value <= most ? value : standard;
  };
  const [width, height] = [read("width", 20, 1, MAX_SIDE), read("height", 20, 1, MAX_SIDE)];
  // A smaller board is no more crowded than the standard one.
  const count = (name: keyof Setup, standard: number): number =>
    read(name, Math.min(standard, Math.ceil((standard * width * height) / 400)), 0, MAX_SIDE ** 2);
  return {
    width,
    height,
    blocks: count("blocks", 20),
    walkers: count("walkers", 10),
    pillars: count("pillars", 10),
  };
}
