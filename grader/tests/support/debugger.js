// Stands in for VS Code's debugger, which also enters each process through NODE_OPTIONS. It sets the
// BREAKPOINTS by each script's source map, and adds a line to the file PAUSES at the first hit of each.
const fs = require("node:fs");
const inspector = require("node:inspector");
const { fileURLToPath, pathToFileURL } = require("node:url");
const mapping = require("@jridgewell/trace-mapping");

inspector.open(0, "127.0.0.1");
// A watchdog that took no notice of the debugger would now strike at once.
const { setInterval } = globalThis;
globalThis.setInterval = (tick) => setInterval(tick, 1);

const waiting = new Map(JSON.parse(process.env.BREAKPOINTS));
const scripts = new Map();
const session = new inspector.Session();
session.connect();
session.on("Debugger.scriptParsed", ({ params: { scriptId, url, sourceMapURL } }) => {
  if (!url.endsWith(".ts") || !sourceMapURL) return;
  const json = Buffer.from(sourceMapURL.split(",")[1], "base64").toString();
  const map = new mapping.TraceMap(json);
  const [source] = map.sources;
  const file = fileURLToPath(new URL(source, url.startsWith("file:") ? url : pathToFileURL(url)));
  scripts.set(scriptId, { map, file });
  if (!waiting.has(file)) return;
  const wanted = { source, line: waiting.get(file), column: 0, bias: mapping.LEAST_UPPER_BOUND };
  const { line, column } = mapping.generatedPositionFor(map, wanted);
  const location = { scriptId, lineNumber: line - 1, columnNumber: column };
  session.post("Debugger.setBreakpoint", { location });
});
session.on("Debugger.paused", ({ params: { callFrames, hitBreakpoints } }) => {
  const { scriptId, lineNumber, columnNumber: column } = callFrames[0].location;
  const { map, file } = scripts.get(scriptId);
  const { line } = mapping.originalPositionFor(map, { line: lineNumber + 1, column });
  // VS Code has a source map for only the latest copy of a file.
  const [latest] = [...scripts].findLast(([, script]) => script.file === file);
  if (waiting.delete(file))
    fs.appendFileSync(process.env.PAUSES, latest === scriptId ? `${file}:${line}\n` : "unmapped\n");
  session.post("Debugger.removeBreakpoint", { breakpointId: hitBreakpoints[0] });
});
session.post("Debugger.enable");
