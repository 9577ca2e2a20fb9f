title: Buckshot spreads and scatters, and a neighbour takes no Spread
description: The rulebook's figure. 14 damage is 7 to a second limb and 7 to a neighbour.
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60}
  cy: {is: creature, at: [9, 1], hp: 60}
steps:
  - {do: shoot, by: ada, weapon: {damage: 14}, ammo: Buckshot, target: bo}
expect: {bo.hp: 39, cy.hp: 53}
---
title: A Slug deals half as much again, adds 2 to the roll and takes 2 off DT, but not below 0
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60, evasion: 15, dt: {physical: {torso: 6, head: 1}}}
  cy: {is: creature, at: [9, 1], hp: 60}
steps:
  - {do: shoot, by: ada, weapon: {damage: 9}, ammo: Slug, target: bo, dice: {attack: 14, location: 15}, expect: {shoot.total: 16, bo.hp: 51}}
  - {do: shoot, by: ada, weapon: {damage: 9}, ammo: Slug, target: bo, dice: {attack: 14, location: 20}}
expect: {bo.hp: 38, cy.hp: 60}
---
title: Incendiary Shot sets the target and its neighbours alight
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60}
  cy: {is: creature, at: [9, 1], hp: 60}
steps:
  - {do: shoot, by: ada, weapon: {damage: 8}, ammo: Incendiary Shot, target: bo}
expect: {bo.hp: 48, cy.hp: 56, bo has Burn(2): true, cy has Burn(2): true}
---
title: Flechette pierces and bleeds, on Scatter but not again on Spread
description: The target loses 12 - 2 and then 6 - 3, and the neighbour 6 - 2.
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60, dt: {physical: 3}}
  cy: {is: creature, at: [9, 1], hp: 60, dt: {physical: 3}}
steps:
  - {do: shoot, by: ada, weapon: {damage: 12}, ammo: Flechette, target: bo}
expect: {bo.hp: 47, cy.hp: 56, bo has Bleed(2): true, cy has Bleed(2): true}
---
title: A Bean Bag leaves 1 hit point, pushes a tile, and costs its target 2 AP for one turn
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [5, 5], hp: 6}
  cy: {is: creature, at: [5, 6], hp: 60}
steps:
  - {do: shoot, by: ada, weapon: {damage: 12}, ammo: Bean Bag, target: bo, expect: {bo.hp: 1, bo.at: [6, 6], cy.hp: 60}}
  - {do: end_turn, expect: {bo.ap: 6}}
  - {do: end_turn, times: 3}
expect: {bo.ap: 8}
---
title: Dragon's Breath makes a shotgun a 5-tile cone of energy
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [5, 1], hp: 60, dt: {physical: 9, energy: 2}}
  cy: {is: creature, at: [6, 1], hp: 60}
steps:
  - {do: shoot, by: ada, weapon: Shotgun, ammo: "Dragon's Breath", target: bo, refused: true}
  - {do: spray, by: ada, weapon: Shotgun, ammo: Buckshot, facing: east, refused: true}
  - {do: spray, by: ada, weapon: Shotgun, ammo: "Dragon's Breath", facing: east, dice: {damage: [4, 5]}}
expect: {bo.hp: 50, bo has Burn(3): true, cy.hp: 60, ada.ap: 5}
