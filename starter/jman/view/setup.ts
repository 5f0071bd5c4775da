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
  return {
    width: read("width", 20, 1, MAX_SIDE),
    height: read("height", 20, 1, MAX_SIDE),
    blocks: read("blocks", 20, 0, MAX_SIDE ** 2),
    walkers: read("walkers", 10, 0, MAX_SIDE ** 2),
    pillars: read("pillars", 10, 0, MAX_SIDE ** 2),
  };
}
