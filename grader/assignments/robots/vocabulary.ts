// What a comment on Player or Robot may say. Texts are in lower case here, with numbers as digits.
import { does, never, onAxis, perhaps, unless, untrue, wrong } from "../../judging/comments/facts";
import { changesNothing, constructorTopic, toStringTopic } from "../../judging/comments/topics";
import type { Fact, Topic, Vocabulary } from "../../judging/comments/vocabulary";
import { FIRST_AXIS, RULES, STEPS } from "./rules";

const WAY = "(north|south|east|west)";
const MORE = /\+|plus|increas|incre|\badd|grow|rais|higher|bigger|larger/;
const LESS = /-(?= ?[1-])|minus|decre|subtract|lower|reduc|smaller|takes 1/;

/** Which coordinate each direction changes, and which way. */
const compass: Fact = ({ sentences }) => {
  const pairs =
    /\b(?:east|west)(?: (?:and|or) (?:east|west))? (?:changes?|affects?) y\b|\b(?:north|south)(?: (?:and|or) (?:north|south))? (?:changes?|affects?) x\b/;
  const isWrong =
    sentences.some((sentence) => pairs.test(sentence)) ||
    sentences
      .flatMap((sentence) =>
        sentence.split(/[,()]| and (?!(?:add|subtract|increase|decrease)s )| while /),
      )
      .some((clause) => {
        const [ways, axes] = [new RegExp(WAY, "g"), /\b[xy]\b/g].map(
          (words) => clause.match(words) ?? [],
        );
        if (ways.length !== 1 || axes.length !== 1 || /\b(?:from the|edge|not|0)\b/.test(clause))
          return false;
        const step = STEPS[ways[0] as keyof typeof STEPS][axes[0] === "x" ? 0 : 1];
        const [isMore, isLess] = [MORE.test(clause), LESS.test(clause)];
        return isMore !== isLess && step !== (isMore ? 1 : -1);
      });
  return isWrong
    ? { why: "has a direction change the wrong coordinate, or the wrong way", isSure: true }
    : undefined;
};

const BOARD: Fact[] = [
  compass,
  untrue(
    /\(?0, ?0\)? (?:is |at |in |being )*(?:the )?(?:top|upper)|\b(?:0|origin) (?:is |at |in |on |being )+the (?:top|upper|north|right|east)|\b(?:counted|counting|measured|starting) (?:down |\w+ )?(?:from|at) the (?:top|right|north|east)|\b(?:grows|increases|growing|increasing) (?:down|to the (?:left|west|south))|\btop row is 0/,
    "puts the origin in another corner",
  ),

  perhaps(
    untrue(
      /\b(?:from|start\w* at) 1\b(?! (?:square|step))|\b1-(?:based|indexed)|\bpixels?\b|\b1 (?:to|and) (?:the )?(?:width|height)/,
      "counts squares in another way",
    ),
  ),
];

const SEVERAL_SQUARES = never(
  /\b(?:[2-9]|several|multiple) (?:squares?|steps?|spaces?|cells?|tiles?)\b|\b(?:teleports?|jumps?)\b/,
  "says that it goes more than one square",
);
const CHASES = /\b(?:towards?|closer to|chases?|chasing|follows?|hunts?|pursues?)\b/;
const NO_LIVES = perhaps(
  untrue(
    /\b(?:lives(?! (?:on|in))|life|health|hp|hit points|dies|dead|kill\w*|game over|loses?|ends? the game|game ends (?:when|after|if) (?:\w+ ){0,3}hit|shoots?|score)\b/,
    "says that hits end the game",
  ),
);

function coordinate(axis: "x" | "y"): Topic {
  const evidence =
    axis === "x"
      ? /\bx\b|\bcol|horizontal|\b(?:left|west|east|across)\b/
      : /\by\b|\brow|vertical|\b(?:up|north|south|high|bottom)\b/;
  return {
    evidence,
    facts: [
      onAxis(axis),
      ...changesNothing,
      ...BOARD,
      perhaps(
        untrue(
          /\b(?:start\w*|initial\w*|original\w*|previous|next|last) (?:[xy]|col|row|pos)|\b(?:started|began|created)\b|\bdistance (?:\w+ ){0,2}(?:to|between|from the (?:player|robot))|\bfrom the (?:player|robot|exit|top|right)|\b(?:chased|chasing|target\w*)\b|\bfuel\b|\bhits\b|\bas a string|^(?:\w+ ){1,2}(?:board's )?(?:width|height)|-1 (?:if|when|once)/,
          "tells of another value",
        ),
      ),
    ],
  };
}

const NO_WRAPPING = untrue(
  /\bwraps?\b|\bwrapping|(?<!\b(?:get|reach|cross|escape)(?: to)? the )\b(?:opposite|other) (?:side|edge)/,
  "says that it crosses the edge",
);
const STOPS_AT_EDGES = unless(
  /wrap|opposite|other (?:side|edge|end)|around|north or south|top or bottom/,
  perhaps(
    wrong(
      /\bnothing\b[^.]*\b(?:leave|off|outside|edge)|\b(?:leave|off|outside|edge)\b[^.]*\b(?:nothing|ignored|stays)|\bstops? at/,
      "says that the player stops at every edge",
    ),
  ),
);

const CHASE: Fact[] = FIRST_AXIS
  ? [
      untrue(/diagonal/, "says that it moves diagonally"),
      unless(
        /first|then (?:its |in |along )?[xy]\b/,
        untrue(
          /\b(?:x and (?:its )?y each|both (?:its )?x and (?:its )?y|each of x and y)\b[^.]*\b(?:closer|toward)/,
          "has x and y close in at once",
        ),
      ),
      untrue(
        FIRST_AXIS === "x"
          ? /\b(?:y|vertical\w*) (?:axis )?first|\bfirst (?:in |along |its )?(?:y\b|vert)/
          : /\b(?:x|horizontal\w*) (?:axis )?first|\bfirst (?:in |along |its )?(?:x\b|horiz)/,
        "has the wrong axis close in first",
      ),
    ]
  : [
      perhaps(
        wrong(
          /\b(?:never|not)\b[^.,]*\bdiagonal|\b(?:restricted|limited) to/,
          "says that it never moves diagonally",
        ),
      ),
      wrong(
        /\b(?:never|not|no) (?:(?:go|goes|move|moves|step|steps|moving) )?diagonal/,
        "says that it never moves diagonally",
      ),
      perhaps(
        untrue(
          /\b(?:either|only) (?:its |in |along |the )*(?:x|horizontal\w*) or|\b(?:only|either) (?:\w+ ){0,2}(?:horizontally|north|up|straight)|\b(?:x|y|horizontal\w*|vertical\w*) first|\bfirst (?:in |along )?(?:x|y|horiz|vert)|\b1 (?:axis|coordinate)|\bwhichever|\blonger axis/,
          "has it close in on one axis at a time",
        ),
      ),
    ];

const FUEL: Fact = RULES.burnsEachTurn
  ? perhaps(
      wrong(
        /\bno move,? no fuel|\b(?:keeps|saves) (?:its |the )?fuel|\bfuel\b[^.]*\bonly (?:if|when)\b[^.]*\bmove|\b(?:uses|burns|costs) no fuel/,
        "has it keep its fuel when it does not move",
      ),
    )
  : perhaps(
      wrong(
        /\bfuel\b[^.]*\b(?:even (?:if|when)|whether|moved or not|regardless|either way)\b[^.]*$(?<!(?:explod|hit|check)[^.]*)|\b(?:every|each) turn[^.,]*\b(?:costs|uses|burns)|\b(?:costs|uses|burns)[^.,]*\b(?:every|each|per) turn|\bfuel[^.,]*\b(?:every|each|per) (?:turn|call)|\bstill (?:uses|burns|loses)/,
        "has it burn fuel without moving",
      ),
    );

const PLAYER: Fact[] = [
  RULES.wraps ? STOPS_AT_EDGES : NO_WRAPPING,
  ...BOARD,
  SEVERAL_SQUARES,
  never(
    /\b(?:chases?|hunts?|follows?|pursues?) (?:the|a|down) |\b(?:towards?|closer to) (?:the|a) (?:\w+ )?(?:player|robot)\b(?!'s)|\b(?:burns?|uses?|has|costs?|with|its|his|their|out of) (?:\w+ ){0,4}fuel|\bexplodes?\b/,
    "describes a robot",
  ),
  untrue(/diagonal|\b8 (?:direction|way)/, "says that the player moves diagonally"),
  perhaps(never(/\brandom|\bprobability|\bchance\b|\bfuel\b|\bexplo/, "describes a robot")),
  untrue(/\b(?:throws?|raises?) (?:\w+ ){0,2}(?:error|exception)/, "says that it throws an error"),
  perhaps(
    untrue(
      /\bbounc|\bfalls off|\beven (?:if|off|when)|\bbottom row\b|\breturns (?:true|false|the new)/,
      "says that something else happens at the edge",
    ),
  ),
  never(
    /\b(?:after|at) \w+ hits\b[^.]*\b(?:dies|game (?:is over|ends)|loses)/,
    "says that hits end the game",
  ),
  perhaps(
    untrue(
      /\b(?:destroy|defeat|attack|fight|collect)\w*|\b(?:wall|edge|border)\b[^.]*\bhits? (?:is |are )?(?:incre|\+|goes up|added)|\b(?:and|then|it|he|player) (?:explodes|blows up)/,
      "tells of a deed that the player never does",
    ),
  ),
  NO_LIVES,
];

const ROBOT: Fact[] = [
  NO_WRAPPING,
  ...CHASE,
  FUEL,
  ...BOARD,
  SEVERAL_SQUARES,
  never(
    /\bin the (?:given|specified|requested|chosen) direction|\bdirection (?:that is )?(?:passed|given|specified)|\b(?:controlled|steered) by|\buser (?:controls|steers|moves)/,
    "describes the player",
  ),
  never(
    /\b(?:away from|flees?|escapes?|runs? from|avoids?) (?:\w+ )?(?:the )?player/,
    "says that it flees",
  ),
  unless(
    CHASES,
    never(
      /\brandom (?:direction|square|step|neighbo)|\b(?:moves?|wanders?|walks?) (?:\w+ ){0,2}(?:randomly|at random)|\bwanders?\b|\bpatrols?\b/,
      "says that it wanders",
    ),
  ),

  perhaps(
    wrong(
      /\b(?:explodes?|blows? up)\b(?![^.,]*\b(?:even|still|player)\b)[^.,]*\b(?:when|once|as soon as|after)\b[^.,]*\b(?:fuel|tank)\b/,
      "says that it explodes for lack of fuel",
    ),
  ),

  untrue(
    /\b(?:explodes?|blows? up|self-destructs?) (?:\w+ ){0,3}(?:when|if|once|after|as) (?:(?:it|its|the|all|of|has|is|robot) )*(?:runs? out of fuel|out of fuel|no (?:more )?fuel|fuel (?:runs out|is (?:gone|0|empty|used)|reaches|hits))(?![^.]*\b(?:square|steps?|walks?)\b)|\b(?:when|if|once) (?:the |its )?fuel (?:is )?(?:finish\w*|gone|0|empty|over|runs out|ends),? (?:it|he|robot|the robot) (?:will |is )?(?:explode|blow)(?![^.]*player)|\b(?:runs?|ran|running) out of fuel,? (?:and |then |it )+(?:explodes|blows)/,
    "says that it explodes for lack of fuel",
  ),
  untrue(
    /\b(?:[2-9]|double) (?:units? of )?fuel\b(?! (?:by|at))|\b[2-9] units\b|\b(?:gains?(?! (?:on|ground))|refuels?|regains?|recharges?|refills?)\b|\b(?:unlimited|infinite|endless) fuel/,
    "has it use fuel in another way",
  ),

  perhaps(
    wrong(
      /\b(?:harmless|safe)\b|\bno (?:hit|explosion|damage)\b|\bfuel\b[^.]*\bnothing at all|\b(?:not|never|no longer) (?:\w+ )?(?:explode|hit|hurt)\b(?! (?:again|twice|yet))(?<!\bis not explode)|\bonly (?:\w+ ){0,2}(?:if|when|after) (?:it (?:has )?move|a (?:\w+ )?move)|\bnever explodes/,
      "says that a robot that stands still is harmless",
    ),
  ),
  perhaps(
    untrue(
      /\b(?:next to|adjacent|neighbou?ring|beside|within \d|nearby|another robot|other robots|each other|wall|respawn\w*|comes? back|\bchases? again|again and again|hits? (?:\w+ ){0,2}again|adding up|repeatedly|twice|keeps? (?:chasing|going|moving|hitting)|forever|player (?:started|began)|(?:starting|original|initial) (?:position|square) of|exit|[2-9] hits|shoots?|kills?|game (?:is )?(?:over|ends|finish\w*|lost)|ends the game|loses)\b/,
      "has it hit or explode in another way",
    ),
  ),
  perhaps(
    untrue(
      /\b(?:probability|chance) (?:that |of |to )?(?:it |the robot )?(?:explod|hit|skip|stay|not|does not|waits?|rests?)|moveprobability,? (?:it|the robot) (?:stay|skip|does no|wait|rest)|^(?!.*\b(?:probability of|for example|so|means|if)\b).*(?:(?<!100)%|\bhalf\b|\d\/\d|\d (?:times? )?(?:in|out of) \d|\bevery (?:other|second|third))|\b0 (?:\w+ |- ?)100\b|\bpercent\w*\b(?! of)|\b(?:skips?|stays?|waits?|rests?) (?:\w+ ){0,2}with (?:its |the )?(?:move ?)?probability|\b(?:defaults?|left out|omitted)\b[^.,]{0,12}\b0\b|\b0(?:\.\d+)? (?:by default|if (?:left|omit|not))/,
      "gives other odds than the rules do",
    ),
  ),
];

export const vocabulary: Vocabulary = {
  roles: {
    player: {
      title: "the player",
      isHeld: true,
      topics: {
        "": {
          evidence:
            /\bhit|\bmov|\bwalk|\brun|control|steer|flee|escap|exit|\buser|\byou\b|human|person|hero|character|position|board|grid|chase|target|avoid|dodg|top row/,
          facts: PLAYER,
        },
        constructor: constructorTopic([
          ...PLAYER,
          untrue(
            /\b[1-9]\d* hits?\b|\bhits? (?:\w+ ){0,3}(?:at|to|as|is|of) [1-9]/,
            "has the player start with hits",
          ),
          perhaps(
            untrue(
              /\bcent(?:er|re)\b|\bmiddle\b|\balways\b|\bat \(\d|\b0 to (?:the )?(?:width|height)(?! ?(?:-|minus))|\bgiven (?:number of )?hits/,
              "starts the player elsewhere than it is told",
            ),
          ),
        ]),
        getX: coordinate("x"),
        getY: coordinate("y"),
        getHits: {
          evidence:
            /\bhit|struck|damage|caught|explo|\bhow (?:many times|of)|\bnumber of (?:times|robots)|collision|crash/,
          facts: [
            ...changesNothing,
            untrue(
              /\b(?:hits?|lives) (?:\w+ ){0,4}(?:left|remaining)\b|\bremaining\b|\bcan (?:still )?(?:take|survive)/,
              "counts what is left, and not the hits so far",
            ),
            unless(
              /hit/,
              untrue(/\b(?:x|y|column|row|position|moves|steps|fuel)\b/, "tells of another value"),
            ),
            perhaps(
              untrue(
                /\b(?:true|whether)\b|\b(?:has |player )hit (?:a |the )?(?:robot|wall|edge)|\bwalls?\b|\b(?:this|last|current) (?:turn|round)|\bdealt|\blanded/,
                "tells of another value",
              ),
            ),
            NO_LIVES,
          ],
        },
        hit: {
          evidence:
            /\bhit|struck|damage|caught|explo|count|tally|regist|record|\b1 more|\badds? 1|increment/,
          facts: [
            never(
              /\b(?:decre\w+|subtracts?|reduces?|lowers?|resets?|removes?|takes? (?:1 )?(?:away|off))\b|\b(?:by|adds?) [2-9]\b|\bdoubles?\b/,
              "counts a hit in another way",
            ),
            never(
              /^(?:returns?|gets?|tells|checks?)\b/,
              "describes a method that answers a question",
            ),
            perhaps(
              untrue(
                /\b(?:back to|start\w*|(?<!robot )moves?|push\w*|attacks?|destroys?|returns)\b|\b(?:hits|hit|strikes) (?:a|the) (?:\w+ )?(?:robot|wall|edge)/,
                "has a hit do more than count",
              ),
            ),
            NO_LIVES,
          ],
        },
        move: {
          evidence:
            /\bmov|\bstep|\bwalk|\bgo(?:es)?\b|direction|north|shift|\b[xy] by\b|\b1 (?:square|space|cell|tile)/,
          facts: [
            ...PLAYER,
            perhaps(
              untrue(
                /\b(?:adds?|counts?|takes?|gets?) (?:as )?(?:a|1) hit|\buntil\b|\bas far as|\brobots? (?:is|are) (?:\w+ )?(?:there|in the way)|\bblock(?:ed by|ing|s)\b|\b(?:unless|if|when)\b[^.]*\brobot|\boccupied/,
                "has a move do more than step",
              ),
            ),
          ],
        },
        toString: toStringTopic([
          never(/\bfuel|\bexplo/, "describes a robot"),
          perhaps(untrue(/\brobots\b(?! (?:ha|hit))/, "describes the robots")),
          NO_LIVES,
        ]),
      },
    },
    robot: {
      title: "a robot",
      isHeld: true,
      signature: /\b(?:that|which) (?:chases|hunts|follows) the player/,
      topics: {
        "": {
          evidence:
            /chas|toward|closer|fuel|explo|pursu|hunt|follow|enemy|\bhit|blow|after the player|seek|catch|bomb|\bheads? for|kamikaze|bad guy|villain|opponent|hesita|crash|attack|detonat/,
          facts: [...ROBOT, does(/\b(?:moves?|explodes?)\b/, "denies what a robot does")],
        },
        constructor: constructorTopic([
          ...ROBOT,
          untrue(
            /\b(?:already|(?:starts?|begins?)(?: out| as| in the)?|is|an) exploded\b(?! (?:is |to |as |= )?false| flag)|\bexploded (?:is |set )*(?:to )?true/,
            "has it start exploded",
          ),
          perhaps(
            untrue(
              /\b(?:random|full tank|width|height|0 hits|always|new player)\b|\b\d+ (?:units of )?fuel/,
              "starts it otherwise than it is told",
            ),
          ),
        ]),
        getX: coordinate("x"),
        getY: coordinate("y"),
        isExploded: {
          evidence:
            /explo|blew|blown|dead|alive|destroy|\bhits?\b|out of the game|detonat|boom|gone|intact|active|wreck|\bblow/,
          facts: [
            ...changesNothing,
            wrong(
              /\btrue (?:if|when|while|as long as) (?:\w+ ){1,3}(?:not (?:yet )?exploded|still (?:alive|active|chasing)|alive)|\bfalse (?:if|when|once|after) (?:(?:it|the|this|robot|has|is|already) )+(?:exploded|blown)/,
              "has true and false the wrong way around",
            ),
            unless(
              /explo|blew|blown|\bhit|\bnot\b|destroy/,
              wrong(/\bfuel\b/, "says that it explodes for lack of fuel"),
            ),
            perhaps(
              unless(/\bnot\b/, untrue(/\bfuel\b/, "says that it explodes for lack of fuel")),
            ),
            perhaps(
              untrue(
                /\bplayer (?:has|is) (?:explo|dead)|\bhow many|\bnumber of|^explodes|\babout to|\bwill\b|\bnext to|\b(?:this|last) turn/,
                "tells of another value",
              ),
            ),
          ],
        },
        move: {
          evidence:
            /\bmov|\bstep|chas|toward|closer|pursu|follow|advanc|approach|nearer|\bclos(?:es|ing)\b|\bheads?\b|hunt|\bgo(?:es)?\b/,
          facts: ROBOT,
        },
        toString: toStringTopic([
          never(
            /(?:number of|its|and|,) hits\b(?! the)|\bhit count|\bwidth|\bheight|\bboard size/,
            "describes the player",
          ),
          perhaps(
            untrue(
              /\bcolor|\bdirection|\bspeed|\bname\b|\bdistance/,
              "tells of a value that a robot does not have",
            ),
          ),
        ]),
      },
    },
  },
  roleOf: ({ name, base }) =>
    base ? undefined : /^(?:player|robot)$/.exec(name.toLowerCase())?.[0],
  parameters: {
    x: [onAxis("x")],
    y: [onAxis("y")],
    width: [
      unless(/width|wide|column|\bx\b|horiz|across/, untrue(/\bheight\b/, "describes the height")),
    ],
    height: [
      unless(/height|high|tall|\brow|\by\b|vert/, untrue(/\bwidth\b/, "describes the width")),
    ],
    moveProbability: [
      perhaps(
        untrue(
          /\b0 (?:to|and) 100\b|\b(?:that it|of|to) (?:explod|skip|stay|not)/,
          "gives other odds than the rules do",
        ),
      ),
    ],
  },
  words:
    /player|robot|board|square|step|mov|direction|turn|fuel|hit|column|\brow|position|explo|chance/,
};
