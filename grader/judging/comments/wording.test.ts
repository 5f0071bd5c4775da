import { flawOf } from "../../../starter/kit/code/specs/wording";

test.each([
  ["Hit.", "hit", /restates/],
  ["Get X", "getX", /restates/],
  ["The move method.", "move", /restates/],
  ["Constructor for objects of class Block", "Block", /restates/],
  ["Write a description of class Robot here.", "Robot", /placeholder/],
  ["An example of a method - replace this comment with your own", "hit", /placeholder/],
  ["[description]", "x", /placeholder/],
  ["Created by Kim on 3/4/2024.", "Robot", /author/],
  ["z", "hit", /no real words/],
["aaaa", "hit", /no real words/],
["${1:summary}", "hit", /placeholder/],
["x", "getX", /^$/],
["0-1", "moveProbability", /^$/],
["no-op", "act", /^$/],
["不动", "act", /^$/],
  ["TODO: Adds one hit.", "hit", /^$/],
  ["By default, does nothing.", "act", /^$/],
  ["Nothing to do here.", "act", /^$/],
  ["a description", "toString", /^$/],
  ["the color", "color", /^$/],
  ["Returns x.", "getX", /^$/],
])("%s on %s: %s", (text, name, flaw) => expect(flawOf(text, [name]) ?? "").toMatch(flaw));

