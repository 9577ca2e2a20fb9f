title: A grenade behind a low wall
description: The throw falls short of its difficulty and scatters; one raider has time to run.
seed: 7
inputs: {grenade: Frag Grenade}
pieces:
  ada: {is: Wastelander, at: [0, 2], team: players, explosives: 5, perks: [Demolition Expert]}
  brick: {is: Raider, at: [12, 2]}
  crow: {is: Raider, at: [10, 5]}
  tank: {is: Trooper, at: [9, 0], team: raiders}
  wall: {is: Low Wall, at: [11, 2]}
steps:
  - {do: throw, by: ada, explosive: $grenade, at: [9, 3], dice: {attack: 8, direction: 1}}
  - {do: end_turn, times: 2}
  - {do: move, by: crow, to: [13, 7]}
  - do: wait
expect:
  crow.hp: 30
