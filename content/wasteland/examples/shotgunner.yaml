title: Breach and Clear leaves everyone hit Exposed, until the shooter's next turn ends
pieces:
  ada: {is: creature, at: [0, 0], milestones: [Breach and Clear]}
  bo: {is: creature, at: [9, 0], hp: 60, evasion: 12}
  cy: {is: creature, at: [9, 1], hp: 60, evasion: 12}
  dodger: {is: creature, at: [9, -1], hp: 60, evasion: 12}
steps:
  - do: shoot
    by: ada
    weapon: Shotgun
    ammo: Buckshot
    target: bo
    dice: {bo.attack: 13, cy.attack: 13, dodger.attack: 12}
    expect: {bo has Exposed: true, cy has Exposed: true, dodger has Exposed: false}
  - do: end_round
  - {do: shoot, by: ada, weapon: Pistol, target: cy, expect: {shoot.evasion: 10}}
  - do: end_turn
expect: {bo has Exposed: false, cy has Exposed: false}
---
title: Shockwave knocks back and down whoever fails Composure
pieces:
  ada: {is: creature, at: [0, 0], milestones: [Shockwave]}
  bo: {is: creature, at: [9, 0], hp: 60}
  cy: {is: creature, at: [9, 1], hp: 60}
  veteran: {is: creature, at: [9, -1], hp: 60, composure: 3}
steps:
  - {do: shoot, by: ada, weapon: Shotgun, ammo: Buckshot, target: bo, dice: {bo.composure: 10, cy.composure: 2, veteran.composure: 8}}
expect:
  bo.at: [10, 0]
  bo has Prone: true
  cy.at: [10, 1]
  cy has Prone: true
  veteran.at: [9, -1]
  veteran has Prone: false
---
title: Clear The Room gives Fear, which is 2 off attack rolls for a turn
pieces:
  ada: {is: creature, at: [0, 0], hp: 60, milestones: [Clear The Room]}
  bo: {is: creature, at: [9, 0], hp: 60}
  cy: {is: creature, at: [9, 1], hp: 60}
  veteran: {is: creature, at: [9, -1], hp: 60}
steps:
  - do: shoot
    by: ada
    weapon: Shotgun
    ammo: Buckshot
    target: bo
    dice: {bo.composure: 4, cy.composure: 10, veteran.composure: 11}
    expect: {bo has Fear: true, cy has Fear: true, veteran has Fear: false}
  - do: end_turn
  - {do: shoot, by: bo, weapon: Pistol, target: ada, dice: {attack: 9}, expect: {shoot.total: 7}}
  - {do: throw, by: bo, explosive: Pipe Bomb, at: [0, 0], dice: {attack: 17}, expect: {throw.total: 15}}
  - do: end_turn
expect: {bo has Fear: false}
---
title: The milestones need a shotgun, with any shell
pieces:
  ada: {is: creature, at: [0, 0], milestones: [Breach and Clear, Shockwave, Clear The Room]}
  bo: {is: creature, at: [9, 0], hp: 60, composure: -20}
steps:
  - {do: shoot, by: ada, weapon: Pistol, target: bo, expect: {count(bo.conditions): 0}}
  - {do: shoot, by: ada, weapon: Shotgun, ammo: Slug, target: bo}
expect: {bo has Exposed: true, bo has Prone: true, bo has Fear: true}
