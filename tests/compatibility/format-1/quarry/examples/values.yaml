title: Values, rounding, tables and maps
format: 1
seed: 1
board: {size: [9, 9]}
inputs: {metal: Fine Tin}
pieces:
  ann: {is: Mole, at: [4, 4]}
steps:
  - do: dig
    by: ann
    ore: $metal
    dice: {blow: 3}
    note: A force of 3 + 5 - 2.
    expect: {dig.force: 6, dig.gain: 12, dig.fives: 10, dig.purity: 27%, dig.spoil: 4, dig.toll: 3}
  - {do: dig, by: ann, ore: Tin, depth: 10, refused: true}
  - {do: dig, by: ann, ore: Tin, heading: east, weather: [Rain], dice: {blow: 1}, if: ann.grit > 0}
expect:
  ann.haul."Fine Tin": 12
  ann.haul[Tin]: 17
  ann.bruises.small.Tin: 2
  ann.at: [5, 3]
  ann.load: 6
  ann.twice: 10
  ann.crew: ann
  ann.entry_name: Mole
  ann.notes_taken: [2, 2]
  at_start(ann.at).x: 4
ask: {Grit: ann.grit}
---
title: Modifiers
pieces:
  ann: {is: digger, at: [0, 0], grit: 10, marks: [Sore 3], knacks: [Lucky]}
  bob: {is: digger, at: [1, 0], knacks: [Steady, Clumsy], marks: [{Stained: Tin}]}
  cat: {is: digger, at: [2, 0], knacks: [Fixed, Very Fixed]}
steps:
  - {do: dig, by: ann, ore: Tin, dice: {blow: [1, 2, 4]}, expect: {dig.force: 11}}
  - {do: dig, by: bob, ore: Tin, dice: {blow: [3, 2]}, expect: {dig.force: 4, dig.gain: 10}}
  - {do: dig, by: cat, ore: Tin, expect: {dig.force: 8}}
expect:
  ann has Strong and not bob has knack Strong: true
  argument(ann, Sore): 3
---
title: A variant, inline rules and content, and the GM's steps
variants: [Idle]
rules: |
  knack Keen { in dig { add 1 to blow } }
content:
  ore: {Gold: {worth: 9}}
pieces:
  ann: {is: digger, at: [0, 0], knacks: [Lucky]}
steps:
  - {do: give, piece: ann, trait: Keen}
  - {do: set, values: {ann.grit: 2}}
  - {do: dig, by: ann, ore: Gold, dice: {blow: 1}, expect: {ann.haul.Gold: 18, ann.load: 0}}
  - {do: take, piece: ann, trait: Keen}
  - {do: add, name: bob, piece: {is: Mole, at: [3, 3]}}
  - {do: remove, piece: ann}
  - {do: end_turn}
expect: {ann.on_board: false, ann has Keen: false, is_turn_of(bob): true}
---
title: Dice
pieces:
  ann: {is: digger, at: [0, 0]}
steps:
  - do: gamble
    by: ann
    dice: {best: [2, 5, 4], worst: [6, 3], open: [6, 2], successes: {total: 2}, odd: [1, 40], choice: 2}
    expect: {gamble.best: 9, gamble.worst: 3, gamble.open: 8, gamble.successes: 2, gamble.odd: 40}
  - {do: gamble, by: ann}
# Two of 3d6 kept: the well-known 203/24.
mean: {gamble.best: 203/24}
chance: {gamble.open > 6: 1/6, ann.favourite == Tin: 1/2}
---
title: Functions
pieces:
  ann: {is: Mole, at: [0, 0]}
  bob: {is: digger, at: [3, 4], grit: 2}
expect:
  min(1, 2) + max(3, 4) + abs(-2) + +1: 8
  floor(7/2) * ceil(7/2) * round(5/2): 36
  sum(d.grit for d in every digger): 7
  average([1, 2, 6]): 3
  count([n for size in Size for n in 1 to 2]): 6
  any(d.grit > 4 for d in every digger) or all(d.awake for d in every digger): true
  first(d for d in every digger ordered by d.grit, d.at.y): bob
  last(every digger at [0, 0]): ann
  min(d.grit for d in every digger): 2
  ann.bag[1].name: Squib
  piece_of(ann.bag[2]): nothing
  mean(2d6 + 1): 8
  small not in [medium] + [Size."very large"]: true
  steps(ann.at, bob.at) + manhattan(ann.at, bob.at) + distance_squared(ann.at, bob.at): 36
  straight_down([0, 0], [2, 2]) + straight_nearest([0, 0], [2, 2]): 5
  direction_to(ann.at, bob.at): southeast
  shift_straight([0, 0], northeast, 3): [2, -2]
  path([0, 0], [2, 2]): [[1, 1], [2, 2]]
  count(crossings([0, 0], [2, 2])): 3
  count(square([0, 0], 1)) + count(circle([0, 0], 1)): 14
  count(beam([0, 0], [1, 0], 3, 2)) + count(cone([0, 0], [1, 0], 2, 2)): 13
  count(corridor([0, 0], east, 4, 3)): 12
  inside_board([-5, -5]): true
---
title: Modifiers under a condition, and one block for two pipelines
pieces:
  ann: {is: digger, at: [0, 0], knacks: [Tidy]}
steps:
  - {do: dig, by: ann, ore: Tin, depth: 9, refused: true}
  - {do: dig, by: ann, ore: Tin, depth: 8, expect: {dig.force: 3}}
  - {do: wash, by: ann}
  - {do: flare, by: ann}
expect:
  ann.rounds_seen: 21
  mean(repeated(1d4, 3)): 15/2
