title: The test range
description: >
  One throw at a raider in the open, who stands still. Vary `grenade`, `skill`, `range` (in metres),
  `armour` (DT on every limb) and `hp` to see what an explosive is worth.
inputs:
  grenade: Frag Grenade
  skill: 3
  range: 10
  armour: 2
  hp: 20
pieces:
  thrower: {is: creature, at: [0, 0], hp: 100, explosives: $skill}
  target: {is: creature, at: [$range, 0], hp: $hp, dt: $armour}
steps:
  - {do: throw, by: thrower, explosive: $grenade, at: [$range, 0]}
  - do: wait
ask:
  Damage: at_start(target.hp) - target.hp
  Kills: target.hp <= 0
  Harm to thrower: at_start(thrower.hp) - thrower.hp
# A roll of 1 or 2 fails by 10 or 11 and strays 3 m, so even the worst throw still reaches the target.
# The damage is 4d6+6 less 2, with a mean of 18, and 16 or more on 4d6 kills: 435 ways in 1296.
mean: {20 - target.hp: 18}
chance: {target.hp <= 0: 435/1296}
