// Mistakes that cannot both be named when they are made together.
const ANY = /./;

export const masking: [RegExp, RegExp][] = [
  // Whole games are played only once the simpler checks pass.
  [/three hits stop|gives up on a distant/, ANY],
  // A broken getter hides that coordinate from the other checks.
  [/x shared between/, ANY],
  [/getY gives x/, /north is|row 0|two wide/],
  // These contrived mistakes have no known form, and so they blur the checks after them.
  [/draws for its hit|buys no diagonal|calls a stalled robot/, /^rules: (?!east|north|one column)/],
  [/two wide/, /toString|break missing/],
  // One edit undoes or breaks the other, or leaves it nothing to act on.
  [/break missing/, /one column too many/],
  [/drawn per axis/, /one axis at a time|negative as it stands|probability reversed|drawn once/],
  [/one axis at a time/, /diagonal burns/],
  [/no hit when stalled/, /fuel goes negative|one move too many/],
  [/burned while hesitating/, /drawn once|negative as it stands/],
  [/explosion shared/, /y heads for|lacks the explosion/],
  // What toString shows of a value is judged only once the value is right, and the other way around.
  [/hit does not count|hits shared/, /lacks the hits/],
  [/shows its first fuel/, /fuel goes negative|one move too many|diagonal burns|fuel shared/],
  [/negative as it stands/, /has no toString|lacks the fuel/],
  // Both are named, but the first with a more general hint.
  [/jitters when level/, /same row or column/],
];
