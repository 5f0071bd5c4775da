// Code in src/ sees the language and `console`, and nothing else of the browser or of Node.
declare const console: Record<
  | "assert"
  | "clear"
  | "count"
  | "countReset"
  | "debug"
  | "dir"
  | "error"
  | "group"
  | "groupCollapsed"
  | "groupEnd"
  | "info"
  | "log"
  | "table"
  | "time"
  | "timeEnd"
  | "timeLog"
  | "trace"
  | "warn",
  (...values: unknown[]) => void
>;
