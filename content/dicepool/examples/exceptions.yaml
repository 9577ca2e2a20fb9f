title: Hits Add Damage counts the Hits beyond the difficulty, and a miss takes nothing off
pieces:
  ada: {is: creature, at: [0, 0], athletics: 4}
  bo: {is: creature, at: [5, 0]}
  cy: {is: creature, at: [0, 7]}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, damage: 4, tags: [Hits Add Damage]}, at: [5, 0], dice: {attack: [6, 5, 5, 1]}}
  - do: attack
    by: ada
    effect: {diameter: 2, damage: 4, tags: [Hits Add Damage]}
    at: [0, 5]
    dice: {attack: [1, 1, 1, 1], direction: 5}
  - do: wait
expect: {bo.damage_taken: 6, cy.damage_taken: 4}
---
title: An effect that Strikes another location meets that location's armour
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [5, 0], armor: 6, other_armor: {legs: 1, head: 4}}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, damage: 8, tags: [Strikes legs]}, at: [5, 0], dice: {attack: 5}}
  - {do: end_turn, expect: {strike.location: legs}}
expect: {bo.damage_taken: 7}
---
title: A Fail Safe explosive goes off only if the attack succeeds
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [5, 0]}
steps:
  - {do: attack, by: ada, effect: {diameter: 6, damage: 4, tags: [Fail Safe]}, at: [5, 0], dice: {attack: 1, direction: 3}}
  - {do: end_round, expect: {bo.damage_taken: 0}}
  - {do: attack, by: ada, effect: {diameter: 6, damage: 4, tags: [Fail Safe]}, at: [5, 0], dice: {attack: 5}}
  - do: wait
expect: {bo.damage_taken: 4}
---
title: A Dud deviates, and does not go off
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [5, 0]}
steps:
  - do: attack
    by: ada
    effect: Frag Grenade
    at: [5, 0]
    situation: [Dud]
    dice: {attack: 1, direction: 3}
    expect: {attack.landing: [6, 0]}
  - do: wait
expect: {bo.damage_taken: 0}
