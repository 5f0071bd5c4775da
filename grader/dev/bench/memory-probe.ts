// Preloaded into each measured process, to log its peak memory in kilobytes.
import fs from "node:fs";

process.on("exit", () => {
  fs.appendFileSync(
    process.env.MEMORY_LOG as string,
    `${process.pid} ${process.resourceUsage().maxRSS}\n`,
  );
});
