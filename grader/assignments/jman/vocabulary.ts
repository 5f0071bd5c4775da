// What a comment on a new piece may say. Texts are in lower case here, with numbers as digits.
import {
  does,
  HEDGE,
  never,
  onAxis,
  perhaps,
  unless,
  untrue,
  wrong,
} from "../../judging/comments/facts";
import { odds } from "../../judging/comments/stated-odds";
import { constructorTopic, toStringTopic } from "../../judging/comments/topics";
import type { Fact, Role, Vocabulary } from "../../judging/comments/vocabulary";
import { IS_DIAGONAL, RULES } from "./rules";

const COLOR = "(?:red|green|yellow)";
const MOVES =
  /(?<!\b(?:(?:that|which|it|and) blocks|stops|prevents) (?:all |any |the |their )?)\b(?:moves?|moving|steps?|walks?|walking|wanders?|wandering|roams?|slides?|hops?|travels?|go(?:es)? (?:1|up|left|to an?|there|around))\b(?! (?:\w+ ){0,3}colors?\b)/;
const RECOLORS = new RegExp(
  `\\b(?:chang|pick|choos|switch|select|swap|cycl|randomiz|flip|get|tak|giv|set|roll)\\w* (?:(?:its|the|an?|to|new|random|randomly|different|own|this|it|on|through|another|their|\\w+'s|walker|block|pillar) )*colors?\\b|\\bre-?(?:color|paint)\\w*|\\bcolor[- ](?:\\w+ ){0,2}(?:chang|switch|shift)\\w*|\\b(?:turns?|turning|becomes?) ${COLOR}`,
);
const CAPTURES =
  /\b(?:captures?|capturing|eats?|kills?|destroys?|attacks?|removes?)\b(?= (?:it|an?|the|any|other|that|all|jman|piece|pillar|walker|block|red|green|yellow|what))/;
const IS_CAPTURED =
  /\b(?:captured|eaten|removed|destroyed|taken|capturable|catchable)\b|\b(?:captures?|eats?|catch|destroys?) (?:it|them|this|1)\b/;
const IDLE =
  /\b(?:do|does|doing) nothing\b|\bno-?op\b|\bnothing (?:happens|to do)|\b(?:not|never) do(?:es)? anything|^nothing\b|\bskips? (?:its|the) turn|\bempty (?:method|on purpose)/;
const ALL_TURNS = /\b(?:always|ever|never|at all)\b/;

/** "Does nothing" with no word of what it does at other times. */
function idle(deed: RegExp): Fact {
  return (reading) => {
    const isIdle = reading.mentions(IDLE).some(({ subject }) => subject === "own");
    const acts = reading.mentions(deed).some(({ stance }) => stance !== "denies");
    const isHedged =
      HEDGE.test(reading.text.replace(/\b(?:when|or|can|every)\b/g, "")) &&
      !ALL_TURNS.test(reading.text);
    return isIdle && !acts && !isHedged ? { why: "describes a block", isSure: true } : undefined;
  };
}

/** Who captures whom, by their colors. */
const capturePairs: Fact = (reading) => {
  const active = new RegExp(
    `\\b(${COLOR})(?: jman| 1)?,? (?:he |can |may |will )*(?:captures?|eats?|takes?|beats?|catch\\w*) (?:an? |the |only )*(${COLOR})`,
  );
  const hisColor = new RegExp(
    `\\b(${COLOR}) jman|\\b(?:jman|he) (?:is|be|has to be|needs to be|must be) (${COLOR})|\\bby (?:an? )?(${COLOR})`,
  );
  const told = reading.sentences
    .flatMap((sentence) =>
      /captur|\beat|\btake|catch|caught/.test(sentence)
        ? sentence.match(new RegExp(`\\b${COLOR}`, "g"))?.length === 2
          ? [sentence]
          : sentence.split(",")
        : [],
    )
    .flatMap((sentence) => {
      const colors: string[] = sentence.match(new RegExp(`\\b${COLOR}`, "g")) ?? [];
      const hunter = hisColor.exec(sentence)?.slice(1).find(Boolean);
      if (!hunter || colors.length !== 2) return [];
      const stance = /\b(?:not|never|no|safe|becomes?|turns?|after)\b/.test(sentence)
        ? "denies"
        : "affirms";
      return { stance, hunter, prey: colors[1 - colors.indexOf(hunter)] };
    });
  const pairs = [
    ...reading
      .mentions(active)
      .map(({ match, stance }) => ({ stance, hunter: match[1], prey: match[2] })),
    ...told,
  ];
  const isWrong = pairs.some(
    ({ stance, hunter, prey }) => stance === "affirms" && RULES.prey[hunter[0]] !== prey[0],
  );
  return isWrong ? { why: "has a capture that the rules do not", isSure: true } : undefined;
};

const noSuchColor = untrue(
  /\b(?:blue|black|purple|orange|pink|gr[ae]y|brown)\b/,
  "names a color that no piece has",
);

/** What holds for every new piece. */
const ANY_PIECE: Fact[] = [
  capturePairs,
  never(CAPTURES, "says that it captures"),
  never(/\bgetnextjmandirection\b/, "describes J*Man"),
  never(
    /\b(?:player|user) (?:is )?(?:steers?|controls?|moves)\b|\b(?:arrow|wasd) (?:keys?|buttons?)|\b(?:controlled|steered|moved) (?:by|with) the (?:player|user|arrow|key|button)|\bdirection (?:of|that|from) the (?:button|player|user|key|arrow)/,
    "describes J*Man",
  ),
  noSuchColor,
  perhaps(
    untrue(
      /\b(?:controlled|steered) by|\barrow (?:keys?|buttons?)|\b(?:jman|he) keeps (?:his )?(?:own )?color/,
      "tells of J*Man what the rules do not",
    ),
  ),
  perhaps(
    untrue(
      /\b(?:hits|health|bumps?|breaks?|disappears?|vanish\w*|explod\w+|dies|spawns? (?:an?other|new|more)|multipl(?:y|ies)|teleports?|shoots?|grows?|push\w*|swap\w* (?:places?|with|positions?|squares?)|trades?|switch\w* places|jumps? over|damages?|hurts?|points|score|lives|fuel)\b/,
      "tells of a deed that no piece does",
    ),
  ),
  perhaps(
    untrue(
      /\b(?:same|matching|any) color as\b|\b(?:when|if) (?:he is|he has|they are|they have|jman is|jman has) the same color|\bjman of (?:the same|any) color|\b(?:are|have|has|is|share) (?:the )?same color|\bcolors? match|\bregardless of (?:its |his )?color/,
      "has a capture that the rules do not",
    ),
  ),
  perhaps(
    untrue(
      /\bgame (?:is )?(?:over|lost)\b(?! (?:when|once))|\bloses?\b|\bends the game/,
      "tells of a way to lose",
    ),
  ),
  untrue(
    /\bup (?:is|means|adds) y ?\+|\bup (?:adds|increases)|\bdown (?:subtracts|decreases|(?:is|means) y ?-)|\bleft (?:adds|increases|(?:is|means) x ?\+)|\by (?:grows|increases) up|\(0, ?0\) (?:is |at |in |being |as )*(?:the )?(?:bottom|lower)|\bfrom the bottom\b/,
    "has y grow upward",
  ),
];

/** What holds for a walker and a pillar. */
const COLORED: Fact[] = [
  never(
    /\b(?:an?|is|always|new|be|stays|as|starts|to|or|and|turns?|becomes?) white\b(?! blocks?)|^white\b/,
    "says that it can be white",
  ),
  wrong(
    /\b(?:uncapturable|indestructible|invincible)\b(?<!(?:not|unlike)[^.]*)|\bimpossible (?:\w+ ){0,2}to (?:capture|catch|eat)(?![^.]*\b(?:unless|if|when|while)\b)/,
    "says that it cannot be captured",
  ),
  does(
    /\b(?:captured|eaten|capturable|caught|taken(?= by jman))\b|(?<=\b(?:jman|nothing|nobody) (?:\w+ ){1,2})(?:capture|eat|catch) (?:it|them)\b/,
    "says that it cannot be captured",
  ),
  perhaps(
    never(
      new RegExp(
        `\\b(?:always|only) (?:starts? |is |be |as |out )*${COLOR}\\b(?!, | or (?:yellow|green|red),? or)|^(?!.*green.*yellow|.*yellow.*green).*\\b(?:between|either) ${COLOR} (?:and|or) ${COLOR}`,
      ),
      "leaves out a color",
    ),
  ),
];

const shape = (others: string): Fact =>
  perhaps(
    never(
      new RegExp(
        `\\b(?:drawn|shown|displayed|looks?|appears?|shaped) (?:as|like) (?:an? )?(?:\\w+ )?(?:${others})|(?:^|\\bis |\\brepresents )(?:an?|the) (?:\\w+ )?(?:${others.replace(/\|?square/, "")})\\b`,
      ),
      "gives it the shape of another piece",
    ),
  );

const typeIs = (others: string): Fact =>
  untrue(
    new RegExp(`\\b(?:type|piece) (?:piece )?(?:${others})\\b(?! (?:can|is|has|will))`),
    "gives it the type of another piece",
  );

function role(
  title: string,
  evidence: RegExp,
  facts: Fact[],
  onTurn: Fact[],
  atStart: Fact[] = [],
): Role {
  const always = [...ANY_PIECE, ...facts];
  return {
    title,
    topics: {
      "": { evidence, facts: [...always, ...onTurn] },
      act: { evidence, facts: [...always, ...onTurn] },
      constructor: constructorTopic([...always.map(forConstructor), ...atStart]),
      toString: toStringTopic([
        untrue(
          new RegExp(
            `^(?!.*\\b${title.slice(2)}).*(?:word|returns?|like|as|example|says?) (?:\\w+ )?(?:${["block", "walker", "pillar", "jman"].filter((noun) => !title.includes(noun)).join("|")})\\b`,
          ),
          "describes another piece",
        ),
        noSuchColor,
        perhaps(
          untrue(
            /\b(?:hits|fuel|health|score|direction|how many)\b/,
            "tells of a value that no piece has",
          ),
        ),
      ]),
    },
  };
}

/** A constructor "sets the color" and "takes a color" without the piece changing it. */
function forConstructor(fact: Fact): Fact {
  return (reading) => {
    const objection = fact(reading);
    return objection?.why === RECOLORING && !/chang|switch|cycl/.test(reading.text)
      ? undefined
      : objection;
  };
}

const RECOLORING = "describes a pillar, which alone changes its color";
const staysPut = never(MOVES, "describes a walker, which alone moves by itself");
const keepsColor = never(RECOLORS, RECOLORING);
const anywhere = perhaps(
  untrue(
    /\brandom (?:\w+ )?(?:position|square|place|location|spot)|\b(?:at|in|from) (?:the origin|(?:the )?(?:\w+ ){0,2}corner|\(0, ?0\))|\balways (?:start\w* )?(?:at|in|with)\b|\bcent(?:er|re)\b/,
    "puts it elsewhere than it is told",
  ),
);

const block = role(
  "a block",
  /nothing|\b(?:no|not|never)\b|stay|still|remain|stationary|idle|\bsits?\b|skip|pass|empty|obsta|obstr|wall|barrier|immo|unmov|inert|static|\brests?\b|wait|white|in the way|\bblocks? (?:the|a|jman|mov|other)|fixed|solid|\bstops?\b|unchang|permanent|blank|keeps|\b(?:takes up|occupies|leaves|stands)\b|same|\blets?\b|ignor|neither|terrain|noop|no-op/,
  [
    staysPut,
    keepsColor,
    untrue(
      new RegExp(`(?:${IS_CAPTURED.source})(?! (?:square|space|spot))`),
      "says that it can be captured",
    ),
    never(
      new RegExp(
        `\\b(?:an?|is|always|new|be|stays|as|color) ${COLOR}\\b(?! jman)|\\b(?:random|given|chosen|specified) color`,
      ),
      "says that it is not white",
    ),
    shape("disk|disc|circle|triangle|round"),
    perhaps(
      untrue(
        new RegExp(
          `^(?!.*\\b(?:unlike|white|neither)\\b).*\\b${COLOR}\\b|\\bcan (?:only |also )?captur|\\baround it\\b.*\\bwhite|\\bbreaks?\\b|\\bbroken`,
        ),
        "gives it a color or a deed that it does not have",
      ),
    ),
    perhaps(
      unless(
        /\b(?:not|no|never)\b/,
        untrue(/\b(?:won|wins?)\b/, "has blocks count toward the win"),
      ),
    ),
    typeIs("walker|pillar|jman"),
    perhaps(
      untrue(
        /\b(?:walk|pass|go|move|step|jump|climb)\w* (?:\w+ )?(?:through|over|onto|across)\b|\bpush|\b(?:drops|falls|sinks|shifts|crumbles)\b/,
        "says that a piece can enter its square",
      ),
    ),
    perhaps(
      untrue(
        /\d ?\/ ?\d|(?<!100| 0)%|\d (?:times? )?(?:in|out of) \d|\bsometimes\b|\bchance\b/,
        "gives odds, where a block has none",
      ),
    ),
  ],
  [],
  [anywhere],
);

const WRAPS = /\bwraps?\b|\b(?:opposite|other) (?:side|edge)/;
const LEAVES = /\b(?:falls? off|leaves? the board)\b/;

const walker = role(
  "a walker",
  /\bmov|step|walk(?!er)|wander|roam|direction|\bgo(?:es)?\b|neighbo|adjacent|\bhops?\b|shift|travel|mobile|triangle|around|stroll|drift|shuff?l|\b(?:position|place|square) (?:\w+ )?chang|captur|\btaken\b|\bprey\b|\bchange squares|\benters?\b|\bonly its (?:position|square)|\beach way|\b[xy] by 1|\bchang\w+ (?:its )?(?:position|place|square)|\b1 (?:square|space|cell|tile)|\b[xy] ?[+-] ?1/,
  [
    ...COLORED,
    keepsColor,
    does(MOVES, "says that it never moves"),
    unless(
      MOVES,
      never(
        /\b(?:stationary|immobile|immovable|motionless)\b|\b(?:stays|stands|sits) (?:still|in (?:place|1 place)) forever/,
        "says that it never moves",
      ),
    ),
    shape("disk|disc|circle|square"),
    unless(
      MOVES,
      never(
        /\b(?:stays?|stands?|remains?) (?:on|in|at) (?:the same|its|1) \w+ (?:for )?(?:the whole|the entire|all|forever)/,
        "says that it never moves",
      ),
    ),
    typeIs("block|pillar|jman"),
  ],
  [
    idle(MOVES),
    odds(
      RULES.walkerOdds,
      /mov|step|walk(?!er)|wander|\bgo|\btr(?:y|ies)|\bacts?\b|attempt/,
      4,
      /each|equal|\bper\b|apiece|given direction|particular/,
    ),
    never(
      /\b(?:chases?|follows?|hunts?|flees?|pursues?|avoids?|runs? (?:away|from)) (?:\w+ )?(?:jman|the player)|\b(?:towards?|closer to|away from) (?:jman|the (?:player|nearest))/,
      "says that it heeds J*Man",
    ),
    never(
      /\b(?:[2-9]|several|multiple) (?:squares?|steps?|spaces?|cells?|tiles?)\b(?! (?:next|around|beside|adjacent|that))/,
      "says that it goes more than one square",
    ),
    ...(IS_DIAGONAL
      ? [unless(/diagonal/, untrue(/\bup,? down,? left/, "says that it steps straight"))]
      : [
          untrue(
            /diagonal|\b8 (?:\w+ )?(?:direction|neighbo|way|square|cell|tile|space|surround|adjacent)/,
            "says that it steps diagonally",
          ),
        ]),
    ...(RULES.wraps
      ? [
          unless(
            /wrap|opposite|other (?:side|edge|end)|around the|across/,
            perhaps(
              wrong(
                /\b(?:off|outside|out of) (?:the )?(?:board|bounds|grid)|\b(?:at|by) (?:the|an) (?:edge|wall|border)/,
                "says that it stops at the edge",
              ),
            ),
          ),
        ]
      : [
          untrue(WRAPS, "says that it crosses the edge"),
          perhaps(untrue(LEAVES, "lets it onto a square that is not free")),
        ]),
    untrue(
      /\b(?:tr(?:y|ies)|picks?|chooses?|rolls?|looks? for) (?:again|another|a different|the next|other)|\bretr(?:y|ies)|\bkeeps? (?:trying|picking)|\buntil (?:it|1|a)\b(?![^.]*\b(?:captur|caught|eaten|remov|taken by))|\bbounc|\bturns? around|\breverses?/,
      "says that it tries another way",
    ),
    perhaps(
      untrue(
        /^(?!.*\bleft\b.*\bup\b|.*\bup\b.*\bleft\b).*\b(?:left (?:or|and) right|up (?:or|and) down|only (?:\w+ ){0,2}(?:horizontal|vertical)\w*\b(?! (?:or|and)))|\bclockwise|\bstraight line|\bsame direction|\bpattern|\bmore likely|\bprefers?|\banywhere\b|\bany (?:empty|free) square|\bthrough\b|\balways (?:\w+ )?(?:left|right|up|down)\b/,
        "says that it does not pick among four steps evenly",
      ),
    ),
    perhaps(
      untrue(
        /\b(?:even if|whether or not|regardless|replac\w+|on top of)\b/,
        "lets it onto a square that is not free",
      ),
    ),
  ],
  [anywhere],
);

const pillar = role(
  "a pillar",
  /color|captur|\b(?:red|green|yellow|hue|shade|disk|disc)\b|paint|stationary|(?:not|never) mov|\bstays?\b.*\bchang|blink/,
  [
    ...COLORED,
    staysPut,
    does(RECOLORS, "says that it never changes its color"),
    perhaps(
      wrong(
        /color[^.]{0,25}\b(?:(?:never|not) (?:be )?chang|is (?:permanent|fixed|final|constant))|color[^.]*\b(?:entire game|forever)/,
        "says that it never changes its color",
      ),
    ),
    unless(
      new RegExp(`chang|pick|switch|new|${HEDGE.source}`),
      never(
        /\b(?:keeps|same|fixed|constant|permanent) (?:its |the same |1 )?color/,
        "says that it never changes its color",
      ),
    ),
    shape("triangle|square"),
    typeIs("block|walker|jman"),
  ],
  [
    idle(/color|red|green|yellow/),
    odds(
      RULES.pillarOdds,
      /chang|pick|choos|switch|color|\bturns? (?:red|green|yellow|into)|\bacts?\b|becom|paint/,
      3,
      /each|equal|\bper\b|other/,
      (RULES.pillarOdds * 2) / 3,
    ),
    untrue(
      /(?<!\b(?:game|each|every|per|a|this|1) )\bcycles?\b|\bin (?:that |this |a fixed )?order\b(?! to)|\bnext color\b|\brotates?\b|\bred (?:to|then|->|becomes) (?:green|yellow)/,
      "says that its colors come in an order",
    ),
    wrong(
      /\b(?:always|guaranteed to be|must be) (?:\w+ ){0,2}different|\b(?:never|(?<!\b(?:may|might) )not) (?:be |pick |picks |choose |chooses )?(?:the same|its (?:current|old|own)|the (?:1|color) it (?:already )?ha)/,
      "says that it never picks the color that it has",
    ),
    perhaps(
      untrue(
        /\b(?:jman's|neighbo\w+'?s?'?|player's) color|\b(?:cop(?:y|ys|ies)|match\w*)\b|\bcolor of (?:jman|an? |the (?!pillar))|\bas (?:likely|often) as|\bwhen (?:jman (?!takes|captures|eats)|the player|it is (?:touched|hit))|\bmore (?:likely|often)|(?<!other )\b[24-9] colors/,
        "has it pick its color in another way",
      ),
    ),
  ],
  [anywhere],
);

export const vocabulary: Vocabulary = {
  roles: {
    block,
    walker: { ...walker, signature: /\b(?:that|which) (?:\w+ ){0,2}(?:move|walk|wander)/ },
    pillar: { ...pillar, signature: /chang\w+ (?:\w+ )?color/ },
    jman: { title: "J*Man", topics: {} },
  },
  // A new piece's name is the student's choice, so the type that it passes to `super` counts too.
  roleOf({ name, node, base }) {
    const type = /\bsuper\(\s*(?:\w+\.)?(BLOCK|WALKER|PILLAR)\b/.exec(node.getText())?.[1];
    const named = base ? /block|walker|pillar|^jman$/i.exec(name)?.[0] : undefined;
    // Where the two disagree, one is a bug, and no comment can be called false.
    if (type && named && type !== named.toUpperCase()) return undefined;
    return (type ?? named)?.toLowerCase();
  },
  parameters: { x: [onAxis("x")], y: [onAxis("y")] },
  words:
    /piece|board|square|color|step|mov|direction|turn|round|game|jman|column|\brow|random|chance|position|captur/,
  respell: (text) => text.replace(/\bj[\\* -]*man\b/g, "jman"),
};
