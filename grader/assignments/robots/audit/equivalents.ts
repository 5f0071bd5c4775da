import type { Equivalent } from "../../../dev/audit/cases";

export const equivalents: Equivalent[] = [
  {
    file: "Robot.ts",
    line: "if (this.fuel > 0 && Math.random() < this.moveProbability) {",
    replacement: "Math.random() <= this.moveProbability",
    reason: "a draw equals the probability about once in 2^53, which changes no odds.",
  },
];
