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
