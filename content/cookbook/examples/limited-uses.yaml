title: Fast Hands makes the first throw of each turn cheaper
pieces:
  ada: {is: creature, at: [0, 0], hp: 50, perks: [Fast Hands], belt: {Frag Grenade: 3}}
steps:
  - {do: throw, by: ada, explosive: Frag Grenade, at: [10, 0], dice: {attack: 20}, expect: {ada.ap: 5}}   # 8, less 3
  - {do: throw, by: ada, explosive: Frag Grenade, at: [10, 0], dice: {attack: 20}, expect: {ada.ap: 0}}   # the full 5
  - do: end_turn
  - {do: throw, by: ada, explosive: Frag Grenade, at: [10, 0], dice: {attack: 20}, expect: {ada.ap: 5}}
---
title: Opening Salvo comes back when the last enemy falls
pieces:
  ada: {is: creature, at: [0, 0], hp: 50, perks: [Opening Salvo]}
  raider: {is: creature, at: [10, 0], hp: 25}
steps:
  - {do: throw, by: ada, explosive: Frag Grenade, at: [10, 0], dice: {attack: 20}}
  - {do: wait, dice: {damage: [1, 1, 1, 1]}, expect: {raider.hp: 10, ada has "Opening Salvo Used": true}}   # 4 + 6, and 5 more
  - do: end_round
  - {do: throw, by: ada, explosive: Frag Grenade, at: [10, 0], dice: {attack: 20}}
  - {do: wait, dice: {damage: [1, 1, 1, 1]}, expect: {raider.hp: 0, ada has "Opening Salvo Used": false}}   # 4 + 6
---
title: Lucky Charm halves one blast, and another after a long rest
pieces:
  ada: {is: creature, at: [0, 0], hp: 50}
  bo: {is: creature, at: [10, 0], hp: 50, perks: [Lucky Charm]}
steps:
  - {do: throw, by: ada, explosive: Impact Grenade, at: [10, 0], dice: {attack: 20, damage: [2, 2, 2]}, expect: {bo.hp: 45}}
  - do: end_round
  - {do: throw, by: ada, explosive: Impact Grenade, at: [10, 0], dice: {attack: 20, damage: [2, 2, 2]}, expect: {bo.hp: 35}}
  - {do: long_rest, by: bo}
  - do: end_round
  - {do: throw, by: ada, explosive: Impact Grenade, at: [10, 0], dice: {attack: 20, damage: [2, 2, 2]}, expect: {bo.hp: 30}}
