title: A wall, a perk and a duck
board:
  map: |
    .#...
    .....
    .....
  legend: {"#": Paper Screen}
  lines: [{is: Paper Screen, along: [[4, 0], [4, 3]]}]
pieces:
  ann: {is: potter, at: [0, 0], skill: 2, perks: [Steady]}
  bo: {is: potter, at: [2, 0]}
  cy: {is: potter, at: [0, 1], size: [2, 2]}
steps:
  - do: smash
    by: ann
    target: bo
    pot: Cup
    dice: {shards: [1, 2, 3, 4], spot: hand}
    expect: {bo.hp: 19, ann.stamina: 5, smash.shine: satin, smash.spot: hand}
  - {do: smash, by: ann, target: cy, pot: Jug, answers: {cy.ducks: true}, expect: {cy.hp: 30}}
  - {do: smash, by: ann, target: cy, pot: Jug, dice: {shards: [6, 6, 6]}, expect: {cy.hp: 10}}
expect:
  steps_between(bo, cy): 1
  count(tiles_of(cy)): 4
  shift_like(ann.at, [1, 1], [3, 2]): [2, 1]
---
title: Choices, durations and counted lists
pieces:
  ann: {is: potter, at: [0, 0], shelf: {Cup: 2, Jug: 1}}
  bo: {is: potter, at: [1, 0]}
steps:
  - do: fire
    by: ann
    dice: {heat: [1, 6, 6], scorch: -1}
    answers: {logs: 3, first_in: Jug, helpers: [bo]}
    expect: {ann.log: [3, 3, 1, 37], bo.hp: 29, count(ann.shelf): 3, "argument(ann, Ward(head, any))": 3}
  - {do: smash, by: ann, target: bo, pot: Cup, expect: {"ann has Ward(hand, any)": false}}
  - {do: end_round, expect: {"ann has Ward(head, 3)": true}}
  - {do: end_round, expect: {ann has Ward: false}}
---
title: Variants with an argument, and a replaced stage
variants: [Brittle 17, Bruising]
pieces:
  ann: {is: potter, at: [0, 0]}
  bo: {is: potter, at: [1, 0]}
steps: [{do: smash, by: ann, target: bo, pot: Jug}]
chance: {bo.stamina == 3 and bo.hp == 30: 1}
---
title: Dice
pieces: {}
steps: []
expect:
  maximum(Urn.burst): 24
  minimum(Dish.burst): 6
  mean(Vase.burst): 3
  maximum(Tile.burst): 6
  maximum(2d8 * 3): 48
