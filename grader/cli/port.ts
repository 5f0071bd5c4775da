import { UsageError } from "../model/usage-error";

export function refuseBusyPort(error: Error): never {
  if (!/already in use/.test(error.message)) throw error;
  throw new UsageError(`${error.message}. Choose another with --port, or leave that out.`);
}
