/** Jest's environment provides it, as TypeDoc cannot be loaded inside a test. */
declare function specGaps(name: string): Promise<string[]>;

/** Fails unless each class, constructor and public method of an assignment has a whole spec. */
export async function expectSpecs(name: string): Promise<void> {
  const gaps = await specGaps(name);
  if (gaps.length > 0) {
    throw new Error(
      `${gaps[0]}\nGaps in your specs: ${gaps.length}. See them all: npm run docs -- ${name}`,
    );
  }
}
