/** Such as "one time in three". */
export function inWords(odds: number): string {
  const words = "one two three four five six seven eight nine ten eleven twelve".split(" ");
  const outOf =
    words.findIndex(
      (_, index) => Math.abs(odds * (index + 1) - Math.round(odds * (index + 1))) < 1e-9,
    ) + 1;
  const times = Math.round(odds * outOf);
  return `${words[times - 1]} ${times === 1 ? "time" : "times"} in ${words[outOf - 1]}`;
}

/** The same, to start a sentence. */
export const inWordsFirst = (odds: number): string =>
  inWords(odds).replace(/^./, (first) => first.toUpperCase());
