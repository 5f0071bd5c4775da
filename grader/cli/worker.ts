// A worker process of the pool. It ends when its parent disconnects or dies.
import { loadVariant } from "./assignments";
import { grade } from "../judging/grade";
import type { Job } from "./pool";

process.on("message", async ({ assignment, variant, submission, ...options }: Job) => {
  process.send?.(await grade(loadVariant(assignment, variant), async () => submission, options));
});
process.on("disconnect", () => process.exit());
