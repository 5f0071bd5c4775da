/** A wrong call, or a file of the instructor's that cannot be used. The message names the cause. */
export class UsageError extends Error {}
