# The points for each check of Robot Chase: 65 for the rules, 25 for docs and 10 for design.
formatVersion: 1
# While one of these does not pass, the automatic score is at most this percentage of its maximum.
caps:
  game.playable: 70
points:
  player.x: 2
  player.y: 2
  player.move: 6
  player.edge: 6
  player.hit: 4
  player.games: 1
  player.toString: 4
  robot.x: 1
  robot.y: 1
  robot.chase: 6
  robot.track: 3
  robot.fuel: 4
  robot.hit: 4
  robot.isExploded: 3
  robot.spent: 3
  robot.stalled: 3
  robot.probability: 4
  robot.hesitate: 2
  robot.games: 2
  robot.toString: 4
  game.playable: 0
  docs.classes: 4
  docs.members: 9
  docs.params: 5
  docs.returns: 4
  docs.truth: 3
  design.types: 3
  design.given-code: 1
  design.fields: 2
  design.lint: 2
  design.format: 2
