title: An aware target Evades before the effect resolves, and is judged where it ends up
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  clear: {is: creature, at: [8, 1]}
  short: {is: creature, at: [8, 0]}
  asleep: {is: creature, at: [7, 0], aware: false}
steps:
  - {do: attack, by: ada, effect: {diameter: 4, damage: 9, falloff: 2}, at: [8, 0], dice: {attack: 5}}
  - {do: evade, by: clear, to: [8, 3]}
  - {do: evade, by: short, to: [10, 0]}
  - {do: evade, by: asleep, to: [5, 0], refused: true}
  - do: wait
expect: {clear.damage_taken: 0, short.damage_taken: 5, asleep.damage_taken: 7}
---
title: Evade goes at most 2 m in a straight line, and cannot end in full cover
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [8, 0]}
  pillar: {is: Pillar, at: [8, 1]}
steps:
  - {do: attack, by: ada, effect: Frag Grenade, at: [8, 0], dice: {attack: 5}}
  - {do: evade, by: bo, to: [11, 0], refused: true}
  - {do: evade, by: bo, to: [10, 1], refused: true}
  - {do: evade, by: bo, to: [8, 1], refused: true}
  - {do: evade, by: bo, to: [9, 1]}
expect: {bo.at: [9, 1]}
---
title: Evade needs a pending effect, and each effect allows it once
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [8, 0]}
steps:
  - {do: evade, by: bo, to: [8, 1], refused: true}
  - {do: attack, by: ada, effect: Frag Grenade, at: [8, 0], dice: {attack: 5}}
  - {do: evade, by: bo, to: [8, 1]}
  - {do: evade, by: bo, to: [8, 2], refused: true}
  - do: end_round
  - {do: evade, by: bo, to: [8, 2], refused: true}
  - {do: attack, by: ada, effect: Frag Grenade, at: [8, 0], dice: {attack: 5}}
  - {do: evade, by: bo, to: [8, 2]}
expect: {bo.at: [8, 2]}
---
title: As the effect resolves, each aware target is offered an Evade, and stays put unless it answers
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  clear: {is: creature, at: [8, 1]}
  short: {is: creature, at: [8, 0]}
  still: {is: creature, at: [9, 0]}
steps:
  - {do: attack, by: ada, effect: {diameter: 4, damage: 9, falloff: 2}, at: [8, 0], dice: {attack: 5}}
  - {do: wait, answers: {clear.evade_to: [8, 3], short.evade_to: [10, 0]}}
expect:
  clear.damage_taken: 0   # 3 m from the centre, and the radius is 2
  short.damage_taken: 5   # 9, less 2 for each of 2 m
  still.damage_taken: 7   # 9, less 2 for 1 m
  still.at: [9, 0]
---
title: The tiles on offer are those that the action allows
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [8, 0]}
  pillar: {is: Pillar, at: [8, 1]}
  wall: {is: Wall, along: [[9, -4], [9, 4]]}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, damage: 9}, at: [8, 0], dice: {attack: 5}}
  - {do: wait, answers: {bo.evade_to: [5, 0]}, refused: true}   # 3 m
  - {do: wait, answers: {bo.evade_to: [8, 1]}, refused: true}   # the pillar
  - {do: wait, answers: {bo.evade_to: [9, 0]}, refused: true}   # through the wall
  - {do: wait, answers: {bo.evade_to: [6, 0]}}
expect: {bo.at: [6, 0], bo.damage_taken: 0}
---
title: No Evade is offered to the unaware, to those outside the area, or to one who has Evaded
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  asleep: {is: creature, at: [8, 0], aware: false}
  outside: {is: creature, at: [8, 3]}
  early: {is: creature, at: [8, 1]}
  last: {is: creature, at: [9, 0]}
steps:
  - {do: attack, by: ada, effect: {diameter: 4, damage: 9}, at: [8, 0], dice: {attack: 5}}
  - {do: evade, by: early, to: [8, 2]}
  # An answer that names nobody goes to whoever is asked first, and only `last` could reach this tile.
  - {do: wait, answers: {evade_to: [11, 0]}}
expect: {asleep.damage_taken: 9, early.damage_taken: 9, last.damage_taken: 0}
---
title: A longer Evade is offered as well as allowed
rules: |
  rule "Long Dash" { set evade_reach to 3 }
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [8, 0]}
steps:
  - {do: attack, by: ada, effect: {diameter: 4, damage: 9}, at: [8, 0], dice: {attack: 5}}
  - {do: wait, answers: {bo.evade_to: [11, 0]}}
expect: {bo.damage_taken: 0}
---
title: A big creature cannot Evade so far that part of it would be off the board
board:
  map: |
    ........
    ........
    ........
    ........
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  giant: {is: creature, at: [5, 1], footprint: [2, 2]}
steps:
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 1], dice: {attack: 5}}
  - {do: evade, by: giant, to: [7, 1], refused: true, expect: {giant.at: [5, 1]}}   # it would fill columns 7 and 8
  - {do: evade, by: giant, to: [6, 1]}
expect: {giant.at: [6, 1]}
