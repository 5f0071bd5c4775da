// Mistakes that cannot both be named when they are made together.

export const masking: [RegExp, RegExp][] = [
  // One edit undoes or breaks the other, or leaves it nothing to act on.
  [/keeps its first direction/, /draws 1..4 for|draws anew|retries when|draws for each way/],
  [/draws anew/, /retries when|blocked below/],
  [/blocked below/, /erases/],
  [
    /gives up once/,
    /erases|crashes at|retries when|20 by 20|never moves|blocked below|for each way/,
  ],
  [/captures blocks|bumping a block/, /cycle is reversed|is negated|but no pillars/],
  [/captures anything/, /color of what he cannot/],
  [/captures by words/, /captures anything|bumping a block/],
  [/swaps the codes/, /never turns green/],
  [/for 20 wide/, /draws 0..2/],
  [/overwrites an occupied/, /getHeight\(\) - 1/],
  // A draw that leads nowhere and a turn of rest look the same, so only their sum is known.
  [/a walker acts/, /draws 1..4 for|draws anew|draws for each way/],
  [/acts one time in four/, /draws 0..2/],
  [/a fourth color|pick white/, /a pillar acts (half|three)/],
  // Both are named, but the second with a more general hint.
  [/J\*Man uses setX/, /J\*Man (crashes at an edge|assumes)/],
  // The colors of a kind are judged only once putNew makes that kind.
  [/swaps walkers and pillars|records a walker/, /every walker red/],
];
