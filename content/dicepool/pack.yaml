name: dicepool
version: 1.0.0
description: Blasts, beams and cones for a game of d6 pools on 1 m tiles.
ranges: [test-range]
authors:
  - The Petard project, after area-of-effect rules of unknown origin
license: MIT
maps: {walls: Wall, doors: Wall}
yields: [
  creature.footprint, cover.footprint, cover.along, cover.open,
  attack.aimed_from, attack.aimed_to, deviate.goal, strike.dealt, strike.effect_tiles, strike.sheltered_by,
]
