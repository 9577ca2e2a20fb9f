title: The attack's Hits add no damage
pieces:
  ada: {is: creature, at: [0, 0], athletics: 4}
  bo: {is: creature, at: [5, 0]}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, damage: 4}, at: [5, 0], dice: {attack: [6, 6, 5, 5]}}
  - do: wait
expect: {bo.damage_taken: 4}
---
title: Bonus dice are rolled once for everyone, and being Cold, their sixes do not explode
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [5, 0]}
  cy: {is: creature, at: [5, 1]}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, damage: 4, bonus_dice: 5}, at: [5, 0], dice: {attack: 5}}
  - {do: end_turn, dice: {bonus: [6, 6, 5, 4, 1]}}
expect: {bo.damage_taken: 7, cy.damage_taken: 7}
---
title: Each target rolls its own Passive Defense, and each Hit takes 1 off
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [5, 0], defense: 3}
  cy: {is: creature, at: [5, 1], defense: 2}
  asleep: {is: creature, at: [5, -1], defense: 1, aware: false}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, damage: 4}, at: [5, 0], dice: {attack: 5}}
  - {do: end_turn, dice: {bo.defense: [5, 6, 4], cy.defense: [1, 2], asleep.defense: 6}}
expect: {bo.damage_taken: 2, cy.damage_taken: 4, asleep.damage_taken: 3}
---
title: Penetration lowers armour, not below 0, and armour never heals
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  light: {is: creature, at: [5, 0], armor: 1}
  heavy: {is: creature, at: [5, 1], armor: 5}
  tank: {is: creature, at: [5, -1], armor: 20, damage_taken: 3}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, damage: 8, penetration: 3}, at: [5, 0], dice: {attack: 5}}
  - do: wait
expect: {light.damage_taken: 8, heavy.damage_taken: 6, tank.damage_taken: 3}
---
title: An area effect strikes the torso
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [5, 0], armor: 1, other_armor: 6}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, damage: 8}, at: [5, 0], dice: {attack: 5}}
  - {do: end_turn, expect: {strike.location: torso}}
expect: {bo.damage_taken: 7}
---
title: A blast falls off from its centre by whole metres, and not below 0
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  centre: {is: creature, at: [9, 0]}
  slant: {is: creature, at: [11, 2]}
  farther: {is: creature, at: [12, 3]}
  rim: {is: creature, at: [15, 0]}
steps:
  - {do: attack, by: ada, effect: {diameter: 12, damage: 9, falloff: 2}, at: [9, 0], dice: {attack: 5}}
  - {do: end_turn, expect: {strike.incoming: 0}}
expect: {centre.damage_taken: 9, slant.damage_taken: 5, farther.damage_taken: 1, rim.damage_taken: 0}
---
title: A beam and a cone fall off from where they start
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  east: {is: creature, at: [5, 0]}
  south: {is: creature, at: [0, 3]}
steps:
  - {do: attack, by: ada, effect: {shape: beam, length: 6, width: 1, damage: 9, falloff: 1}, at: [5, 0], dice: {attack: 5}}
  - {do: attack, by: ada, effect: {shape: cone, length: 6, width: 2, damage: 9, falloff: 1}, at: [0, 3], dice: {attack: 5}}
  - do: wait
expect: {east.damage_taken: 4, south.damage_taken: 6}
---
title: Each full Toughness of damage in one hit is a Wound, and the rest does not carry over
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  usual: {is: creature, at: [5, 0]}
  frail: {is: creature, at: [5, 1], toughness: 3}
  plated: {is: creature, at: [5, -1], armor: 5}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, damage: 9}, at: [5, 0], dice: {attack: 5}}
  - {do: end_round, expect: {usual.wounds: 1, frail.wounds: 3, plated.wounds: 0}}
  - {do: attack, by: ada, effect: {diameter: 2, damage: 9}, at: [5, 0], dice: {attack: 5}}
  - do: wait
expect: {usual.damage_taken: 18, usual.wounds: 2, frail.wounds: 6, plated.damage_taken: 8, plated.wounds: 0}
---
title: Taking more off harm than there is heals nobody
rules: |
  tag Feeble { in strike { subtract 9 from harm } }
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [5, 0], damage_taken: 8, wounds: 1}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, damage: 4, tags: [Feeble]}, at: [5, 0], dice: {attack: 5}}
  - do: wait
expect: {bo.damage_taken: 8, bo.wounds: 1}
