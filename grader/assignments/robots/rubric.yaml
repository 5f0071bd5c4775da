# The points for each check of Robot Chase: 65 for the rules, 25 for docs and 10 for design.
formatVersion: 1
points:
  player.x: 2
  player.y: 2
  player.move: 7
  player.edge: 6
  player.hit: 4
  player.toString: 4
  robot.x: 1
  robot.y: 1
  robot.chase: 7
  robot.track: 3
  robot.fuel: 5
  robot.hit: 4
  robot.isExploded: 3
  robot.spent: 3
  robot.stalled: 3
  robot.probability: 4
  robot.hesitate: 2
  robot.toString: 4
  docs.classes: 4
  docs.members: 11
  docs.params: 5
  docs.returns: 5
  design.types: 10
