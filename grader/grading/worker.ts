// A worker process of the pool. It ends when its parent lets go of it, or dies.
import "./tune-engine";
import { ASSIGNMENTS } from "../assignments";
import { grade } from "./grade";
import type { Job } from "./pool";

process.on("message", async ({ assignment, submission, seed }: Job) => {
  process.send?.(await grade(ASSIGNMENTS[assignment], async () => submission, seed));
});
process.on("disconnect", () => process.exit());
