title: Scatter, with the rulebook's figures
description: 12 damage at +8, so 6 to each neighbour who is hit. Scatter is Glancing even on 22 against 10.
pieces:
  gunner: {is: creature, at: [0, 0], agility: 2, small_guns: 6}
  raider: {is: creature, at: [0, 7], hp: 30, evasion: 12}
  first: {is: creature, at: [1, 7], hp: 30, evasion: 10}
  second: {is: creature, at: [-1, 8], hp: 30, evasion: 14}
  apart: {is: creature, at: [2, 7], hp: 30}
steps:
  - do: shoot
    by: gunner
    weapon: {damage: 12, ap: 3}
    ammo: {tags: [Scatter]}
    target: raider
    dice: {raider.attack: 17, first.attack: 14, second.attack: 8, raider.location: 5, first.location: 8, second.location: 11}
expect:
  raider.hp: 18
  raider.limb_damage.left_leg: 12
  first.hp: 24
  first.limb_damage.right_arm: 3
  second.hp: 24
  second.limb_damage.left_arm: 3
  apart.hp: 30
---
title: Scatter halves the damage before armour; each neighbour has their own roll, DT and DR; the shooter is spared
pieces:
  ada: {is: creature, at: [0, 0], hp: 60}
  bo: {is: creature, at: [1, 0], hp: 60, dt: {physical: 9}}
  behind: {is: creature, at: [2, 0], hp: 60, evasion: 12, dt: {physical: 1}, dr: 50%}
  dodger: {is: creature, at: [1, 1], hp: 60, evasion: 12}
steps:
  - {do: shoot, by: ada, weapon: {damage: 15, tags: [Scatter]}, target: bo, modifier: 2, dice: {behind.attack: 11, dodger.attack: 10}}
expect: {bo.hp: 54, behind.hp: 57, dodger.hp: 60, ada.hp: 60}
---
title: Scatter needs a hit that costs hit points, within 15 m
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [15, 0], hp: 60, evasion: 10, dt: {physical: {torso: 10}}}
  cy: {is: creature, at: [15, 1], hp: 60}
steps:
  - {do: shoot, by: ada, weapon: &gun {damage: 10, ap: 1, tags: [Scatter]}, target: bo, dice: {bo.attack: 10}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {bo.attack: 15, bo.location: 15}, expect: {cy.hp: 60}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {bo.attack: 15, bo.location: 2}, expect: {bo.hp: 50, cy.hp: 55}}
  - {do: move, by: ada, to: [-1, 0]}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {bo.attack: 15, bo.location: 2}}
expect: {bo.hp: 40, cy.hp: 55}
---
title: Scatter radiates from the bodyguard who takes the shot
pieces:
  ada: {is: creature, at: [0, 0]}
  boss: {is: creature, at: [9, 0], hp: 60, evasion: 10}
  by_boss: {is: creature, at: [9, 1], hp: 60}
  guard: {is: creature, at: [5, 0], hp: 60}
  by_guard: {is: creature, at: [5, 1], hp: 60}
steps:
  - {do: shoot, by: ada, weapon: {damage: 14}, ammo: {tags: [Scatter]}, target: boss, dice: {boss.attack: 11}}
expect: {guard.hp: 46, by_guard.hp: 53, boss.hp: 60, by_boss.hp: 60}
---
title: Cover between the target and a neighbour weakens Scatter, and if it stops it all, its effects too
description: Neighbours have cover between them only across a corner, where the weaker side counts.
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60}
  croucher: {is: creature, at: [10, -1], hp: 60}
  hider: {is: creature, at: [10, 1], hp: 60}
  north: {is: cover, at: [9, -1], grade: half, hardness: 3, durability: 30}
  east: {is: cover, at: [10, 0], grade: full, hardness: 9, durability: 30}
  south: {is: cover, at: [9, 1], grade: full, hardness: 4, durability: 30}
steps:
  - {do: shoot, by: ada, weapon: {damage: 20, tags: [Scatter]}, target: bo, expect: {croucher.hp: 53, hider.hp: 58}}
  - {do: shoot, by: ada, weapon: {damage: 16, tags: [Scatter, Bleed 1]}, target: bo}
expect: {croucher.hp: 48, croucher has Bleed: true, hider.hp: 58, hider has Bleed: false}
---
title: Spread hits another limb, against that limb's armour, and is always Glancing
description: 40% of 19 is 7, less the arm's 1 DT is 6, less 25% is 4. The first two rolls for it are the torso again.
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [30, 0], hp: 60, dt: {physical: {torso: 3, left_arm: 1}}, dr: 25%}
steps:
  - {do: shoot, by: ada, weapon: {damage: 19, tags: [Spread 40%]}, target: bo, dice: {attack: 20, location: 14, spread_location: [14, 17, 11]}}
expect: {bo.hp: 44, bo.limb_damage.torso: 12, bo.limb_damage.left_arm: 2}
---
title: Spread follows any hit, even one that armour stops
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60, dt: {physical: {torso: 30}}}
steps:
  - {do: shoot, by: ada, weapon: {damage: 10, tags: [Spread 50%]}, target: bo, dice: {location: 14, spread_location: 20}}
expect: {bo.hp: 55}
