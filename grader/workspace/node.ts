// Stands in for every module of Node's. ESLint, its parser and Jest's `expect` import those as they
// load, but on texts in memory they use only these.
export * from "pathe";
export { default } from "pathe";

export const builtinModules: string[] = [];
export const fileURLToPath = String;
export const pathToFileURL = String;
export const platform = (): string => "browser";
export const promisify = (): void => undefined;
export const isNativeError = (value: unknown): boolean => value instanceof Error;
