// The words that put a comment on a new piece high on the desk's list.
import { anyOf, type Role, type Topic, type Vocabulary } from "../../judging/comments/vocabulary";
import { IS_DIAGONAL, RULES } from "./rules";

const MOVES = /mov(?:e|ing)|step|walk(?!er)|wander|roam|slide|hops?\b|go(?:es)?\b|direction/;
const RECOLORS =
  /(?:chang|pick|choos|switch|cycl|random|new|another|different)\w* (?:\w+ ){0,2}colou?r|re-?colou?r|turns? (?:red|green|yellow)/;
const COLORS = /colou?r|red\b|green|yellow/;
/** What no piece but J*Man does, or no piece at all. */
const FOREIGN_DEEDS =
  /captur(?:es|ing)|eats?\b|kill|destroy|attack|remov|push|swap|disappear|button|arrow|key|blue/;
const JMAN = /j\W?man|player/;
/** Words of a piece that acts by a timetable, and not by chance. */
const REGULARLY = /always|exactly|(?:every|each) (?:\w+ )?(?:turn|round|time)/;

/** The overview and `act` are about what a piece does. The other members name no other piece. */
function role(others: RegExp, act: Topic, overview: Topic): Role {
  const member = { strong: anyOf(others, JMAN), weak: /random|blue|fuel|hits/ };
  return { topics: { "": overview, act, constructor: member, toString: member } };
}

const block = role(
  /walker|pillar/,
  {
    strong: anyOf(MOVES, RECOLORS, FOREIGN_DEEDS, /random|chance|probab|sometime|\d ?[/%]/),
    weak: anyOf(
      JMAN,
      /red\b|green|yellow|walker|pillar|check|becom|turns \w|around|neighbo|unless|until|except/,
    ),
    evidence:
      /no|never|\w+n['’]?t\b|stay|still|remain|sit|skip|pass|empty|idle|keep|same|stand|leav|blank/,
  },
  {
    strong: anyOf(MOVES, RECOLORS, FOREIGN_DEEDS, /captur/),
    weak: /red\b|green|yellow|black|disk|triangle/,
  },
);

const walkerFaults = anyOf(
  RECOLORS,
  FOREIGN_DEEDS,
  /chas|toward|away|follow|again|until|retr[yi]|another (?:dir|way|one)|bounc|jump|teleport/,
  /(?:two|three|[2-9]) (?:square|step|space|cell|tile)|eight|8\b|never moves|coin|up\W+(?:\w+ ){0,2}y ?\+/,
  IS_DIAGONAL ? /up,? down/ : /diagonal/,
  RULES.wraps ? /off the board/ : /wrap|opposite|other side/,
);
const walker = role(
  /block|pillar|white/,
  {
    strong: walkerFaults,
    weak: anyOf(
      REGULARLY,
      /(?:its|a|the) colou?r|only (?:\w+ )?(?:left|right|up|down)|horizontal|vertical|any(?:where)?\b/,
    ),
    evidence: anyOf(MOVES, /square|cell|tile|neighbo|adjacent|left|[xy]\b/),
    odds: [RULES.walkerOdds, 1 / 4, RULES.walkerOdds / 4],
  },
  {
    strong: anyOf(walkerFaults, /white|disk|(?:never|not|cannot) be captured/),
    evidence: anyOf(MOVES, /triangle|captur/),
  },
);

/** The odds that a pillar ends its turn in another color. */
const CHANGES = (RULES.pillarOdds * 2) / 3;
const pillarFaults = anyOf(MOVES, FOREIGN_DEEDS, /white|cycles|order|next colou?r|cop[yi]|match/);
const pillar = role(
  /block|walker|white/,
  {
    strong: anyOf(
      pillarFaults,
      /never (?:\w+ ){0,2}(?:the (?:same|one)|its (?:own|current|old)|changes? colou?r)|twice|more (?:likely|often)/,
    ),
    weak: anyOf(JMAN, REGULARLY, /different|other (?:two )?colou?rs|two other|neighbo|between/),
    evidence: anyOf(COLORS, /re-?colo|repaint|paint|hue/),
    odds: [RULES.pillarOdds, 1 / 3, RULES.pillarOdds / 3, CHANGES, 1 - CHANGES],
  },
  {
    strong: anyOf(pillarFaults, /triangle|(?:never|not|cannot) be captured/),
    evidence: anyOf(COLORS, /disk|captur/),
  },
);

export const vocabulary: Vocabulary = { roles: { block, walker, pillar } };
