// Preloaded into a process, to log its peak memory in kilobytes.
process.on("exit", () => {
  const line = `${process.pid} ${process.resourceUsage().maxRSS}\n`;
  require("node:fs").appendFileSync(process.env.MEMORY_LOG, line);
});
