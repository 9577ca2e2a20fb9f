title: Cover counts from the blast's centre, not from the thrower, and only if it is full
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  exposed: {is: creature, at: [6, 0]}
  crouched: {is: creature, at: [8, 2]}
  hidden: {is: creature, at: [10, 0], defense: 4}
  towards_ada: {is: Pillar, at: [5, 0]}
  crate: {is: Crate, at: [8, 1]}
  towards_blast: {is: Pillar, at: [9, 0]}
steps:
  - {do: attack, by: ada, effect: {diameter: 6, damage: 9}, at: [8, 0], dice: {attack: 5}}
  - {do: end_turn, expect: {strike.sheltered: true, strike.defense: 0}}
expect: {exposed.damage_taken: 9, crouched.damage_taken: 9, hidden.damage_taken: 0}
---
title: Cover against a cone counts from the attacker, not from the aiming point
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  before: {is: creature, at: [2, 0]}
  behind: {is: creature, at: [5, 0]}
  pillar: {is: Pillar, at: [3, 0]}
steps:
  - {do: attack, by: ada, effect: {shape: cone, length: 8, width: 4, damage: 4}, at: [6, 0], dice: {attack: 5}}
  - do: wait
expect: {before.damage_taken: 4, behind.damage_taken: 0}
---
title: A line through a corner is stopped only by full cover on both sides
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  two_pillars: {is: creature, at: [9, 1]}
  one_pillar: {is: creature, at: [7, 1]}
  pillar_and_crate: {is: creature, at: [9, -1]}
  east: {is: Pillar, at: [9, 0]}
  south: {is: Pillar, at: [8, 1]}
  north: {is: Crate, at: [8, -1]}
steps:
  - {do: attack, by: ada, effect: {diameter: 4, damage: 4}, at: [8, 0], dice: {attack: 5}}
  - do: wait
expect: {two_pillars.damage_taken: 0, one_pillar.damage_taken: 4, pillar_and_crate.damage_taken: 4}
---
title: Cover on the blast's own tile shelters nobody
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [10, 0]}
  pillar: {is: Pillar, at: [8, 0]}
steps:
  - {do: attack, by: ada, effect: {diameter: 4, damage: 4}, at: [8, 0], dice: {attack: 5}}
  - do: wait
expect: {bo.damage_taken: 4}
