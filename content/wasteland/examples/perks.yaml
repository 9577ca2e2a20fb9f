title: Demolition Expert adds 4, against cover too
pieces:
  ada: {is: creature, at: [0, 0], perks: [Demolition Expert]}
  bo: {is: creature, at: [9, 1], hp: 60}
  crate: {is: cover, at: [10, 0], hardness: 2, durability: 30}
steps:
  - {do: throw, by: ada, explosive: {damage: 11, radius: 1, tags: [Impact]}, at: [9, 0], dice: {attack: 17}}
expect: {bo.hp: 45, crate.durability: 17}
---
title: Duck and Cover! halves one blast before armour, once between long rests
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 1], hp: 60, dt: {physical: 3}, perks: ["Duck and Cover!"]}
steps:
  - {do: duck, by: bo, refused: true}
  - {do: throw, by: ada, explosive: &bomb {damage: 19, radius: 1}, at: [9, 0], dice: {attack: 17}}
  - {do: duck, by: ada, refused: true}
  - {do: duck, by: bo, expect: {bo has Prone: true}}
  - {do: wait, expect: {bo.hp: 54}}
  - do: end_round
  - {do: throw, by: ada, explosive: *bomb, at: [9, 0], dice: {attack: 17}}
  - {do: duck, by: bo, refused: true}
  - {do: wait, expect: {bo.hp: 38}}
  - {do: long_rest, by: bo}
  - do: end_round
  - {do: throw, by: ada, explosive: *bomb, at: [9, 0], dice: {attack: 17}}
  - {do: duck, by: bo}
  - do: wait
expect: {bo.hp: 32}
