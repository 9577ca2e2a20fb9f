title: A 5 or a 6 is a Hit, and meeting the difficulty succeeds
pieces:
  ada: {is: creature, at: [0, 0], athletics: 6}
steps:
  - do: attack
    by: ada
    effect: Frag Grenade
    at: [9, 0]
    difficulty: 2
    dice: {attack: [1, 2, 3, 4, 5, 6]}
    expect: {attack.attack: 2, attack.net_hits: 0, attack.success: true, attack.landing: [9, 0]}
---
title: Each effect names its skill
pieces:
  ada: {is: creature, at: [0, 0], athletics: 2, marksmanship: 3, other_skills: {sorcery: 4}}
steps:
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 0], expect: {attack.pool: 2}}
  - {do: attack, by: ada, effect: Flamethrower, at: [5, 0], expect: {attack.pool: 3}}
  - {do: attack, by: ada, effect: Lightning Bolt, at: [5, 0], expect: {attack.pool: 4}}
---
title: Each full stretch of range costs a die, in whole metres along a straight line
pieces:
  ada: {is: creature, at: [0, 0], athletics: 6}
steps:
  - {do: attack, by: ada, effect: {diameter: 2}, at: [7, 7], expect: {attack.distance: 9, attack.pool: 6}}
  - {do: attack, by: ada, effect: {diameter: 2}, at: [8, 6], expect: {attack.distance: 10, attack.pool: 5}}
  - {do: attack, by: ada, effect: {diameter: 2, range: 4}, at: [15, 0], expect: {attack.pool: 3}}
---
title: Wounds, visibility and other modifiers change the pool
pieces:
  ada: {is: creature, at: [0, 0], athletics: 8, wounds: 2}
steps:
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 0], expect: {attack.pool: 6}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 0], modifier: 1, expect: {attack.pool: 7}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 0], situation: [Poor Visibility 3], expect: {attack.pool: 3}}
---
title: With no dice left there are no Hits
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1, wounds: 3}
steps:
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 0], expect: {attack.attack: 0, attack.deviation: 1}}
---
title: An effect resolves once, as the attacker's turn ends
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [5, 0]}
steps:
  - do: attack
    by: ada
    effect: {diameter: 2, damage: 4}
    at: [5, 0]
    name: grenade
    dice: {attack: 5}
    expect: {bo.damage_taken: 0, grenade.on_board: true}
  - {do: attack, by: ada, effect: grenade, at: [6, 0], refused: true}
  - {do: end_turn, expect: {bo.damage_taken: 4, grenade.on_board: false}}
  - {do: end_round, times: 2}
expect: {bo.damage_taken: 4}
---
title: An attack out of turn waits for the end of the attacker's own
pieces:
  bo: {is: creature, at: [5, 0]}
  ada: {is: creature, at: [0, 0], athletics: 1}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, damage: 4}, at: [5, 0], dice: {attack: 5}}
  - {do: end_turn, expect: {bo.damage_taken: 0}}
  - {do: end_turn, expect: {bo.damage_taken: 4}}
---
title: An attack made out of turn resolves as the attacker's coming turn ends
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [5, 0], athletics: 1}
steps:
  - {do: attack, by: bo, effect: {diameter: 2, damage: 3}, at: [0, 0], dice: {attack: 6}}
  - {do: end_turn, expect: {ada.damage_taken: 0}}
  - do: end_turn
expect: {ada.damage_taken: 3}
