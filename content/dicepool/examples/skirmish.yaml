title: A grenade, a laser and a flamethrower
description: The grenade strays and one thug dives clear; a pillar stops the laser; the fire catches two.
seed: 11
inputs: {grenade: Frag Grenade}
pieces:
  ada: {is: Soldier, at: [0, 4]}
  lux: {is: Soldier, at: [2, 9]}
  hulk: {is: Juggernaut, at: [20, 9]}
  brick: {is: Thug, at: [10, 1]}
  crow: {is: Thug, at: [11, 3]}
  dodge: {is: Thug, at: [8, 9]}
  edge: {is: Thug, at: [13, 9]}
  finch: {is: Thug, at: [15, 8]}
  pillar: {is: Pillar, at: [11, 9]}
steps:
  - {do: attack, by: ada, effect: $grenade, at: [10, 3], difficulty: 2, dice: {attack: [5, 3, 2, 1], direction: 1}}
  - {do: evade, by: crow, to: [13, 3]}
  - do: end_turn
  - {do: attack, by: lux, effect: Cutting Laser, at: [13, 9], dice: {attack: [6, 5, 4, 2, 2, 1]}}
  - {do: end_turn, expect: {edge.damage_taken: 0}}
  - {do: attack, by: hulk, effect: Flamethrower, at: [14, 8], dice: {attack: [6, 4, 3, 3, 1]}}
  - do: wait
expect:
  crow.damage_taken: 0
  brick.damage_taken > 0 and dodge.damage_taken > 0 and finch.damage_taken > 0: true
