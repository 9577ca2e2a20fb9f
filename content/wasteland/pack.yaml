name: wasteland
version: 1.0.0
description: Explosives and area attacks for a d20 game on 1 m tiles.
ranges: [test-range, crowd-range, cover-range, armour-range]
authors:
  - The Petard project, after the rules published at falloutttsrpg.pages.dev
license: MIT
maps: {walls: Concrete Wall, doors: Wooden Fence}
yields: [
  creature.footprint, cover.footprint, cover.along, cover.open,
  blast.blast_tiles, dive.hands, plant.planted_from, scatter_at.scatter_tiles, scatter_from.struck_at,
  shoot_down.thrown_from, spray.muzzle, spray_at.cone_tiles, throw.thrown_from, throw.thrown_to, throw_back.thrown_from,
  batter.dealt, blast.dealt, bleed.dealt, burn_down.dealt, hit.dealt, hit_cover.dealt, scorch.dealt, spread.dealt,
  plant.landing,
]
