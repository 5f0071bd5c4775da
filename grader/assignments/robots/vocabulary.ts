import type { Vocabulary } from "../../judging/comments/vocabulary";

export const vocabulary: Vocabulary = {
  roles: {
    player: {
      title: "the player",
      isReferredTo: true,
      others: ["robot"],
      deed: /\bmoves? (?:\w+ ){0,3}in the (?:given|specified|requested) direction/,
      topic: /direction|north|\bhits\b|flee|escap|\bruns?\b/,
    },
    robot: {
      title: "a robot",
      isReferredTo: true,
      others: ["player"],
      deed: /\b(?:towards?|closer to|chases) (?:the|a) player\b(?!'s)|\b(?:burns|uses) (?:\w+ ){0,3}fuel/,
      topic: /chas|toward|closer|fuel|explod|pursu|hunt|follow/,
    },
  },
  roleOf: ({ name, base }) =>
    base ? undefined : /^(?:player|robot)$/.exec(name.toLowerCase())?.[0],
};
