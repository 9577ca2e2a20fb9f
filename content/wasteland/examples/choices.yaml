title: Duck and Cover! is offered as the blast arrives, and with no answer nobody ducks
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 1], hp: 60, dt: {physical: 3}, perks: ["Duck and Cover!"]}
  cy: {is: creature, at: [9, -1], hp: 60, dt: {physical: 3}, perks: ["Duck and Cover!"]}
steps:
  - {do: throw, by: ada, explosive: {damage: 19, radius: 1}, at: [9, 0], dice: {attack: 17}}
  - {do: wait, answers: {bo.duck_now: true}}
expect:
  bo.hp: 54  # half of 19 is 9, less 3 DT
  bo has Prone: true
  cy.hp: 44  # 19, less 3 DT
  cy has Prone: false
---
title: Detonation Watch is offered at each step in the blast area, and with no standing order the answer is no
pieces:
  ada: {is: creature, at: [0, 0], explosives: 7}
  foe: {is: creature, at: [6, 0], hp: 60}
  other: {is: creature, at: [10, 1], hp: 60}
steps:
  - {do: throw, by: ada, explosive: {damage: 13, radius: 2}, at: [9, 0], name: bomb, dice: {attack: 17}}
  - do: end_turn
  - {do: move, by: foe, to: [7, 0], expect: {bomb.on_board: true}}
  - {do: move, by: foe, to: [12, 0], answers: {ada.detonate_now: [false, true]}}
expect: {blast.distance: 1, foe.hp: 47, other.hp: 47, foe.at: [12, 0]}
---
title: With a standing order the answer is yes, but the watcher may wait for a second enemy
pieces:
  ada: {is: creature, at: [0, 0], explosives: 7}
  scout: {is: creature, at: [7, 0], hp: 60, team: raiders}
  boss: {is: creature, at: [7, 1], hp: 60, team: raiders}
steps:
  - {do: throw, by: ada, explosive: {damage: 13, radius: 1}, at: [9, 0], name: bomb, dice: {attack: 17}}
  - {do: watch, by: ada, explosive: bomb}
  - do: end_turn
  - {do: move, by: scout, to: [8, 0], answers: {ada.detonate_now: false}, expect: {bomb.on_board: true}}
  - do: end_turn
  - {do: move, by: boss, to: [8, 1]}
expect: {scout.hp: 47, boss.hp: 47}
---
title: Whoever watches the sky may let one throw pass, and shoot at the next
pieces:
  sniper: {is: creature, at: [0, 0], hp: 60, small_guns: 6, perks: [Precision Shot]}
  foe: {is: creature, at: [12, 0], agility: 4}
steps:
  - {do: watch_sky, by: sniper, weapon: Pistol}
  - do: end_turn
  - do: throw
    by: foe
    explosive: {damage: 4, radius: 1, tags: [Impact]}
    at: [0, 0]
    dice: {attack: 17}
    answers: {sniper.shoot_now: false}
    expect: {sniper.hp: 56, sniper has "Watching the Sky": true}
  - {do: throw, by: foe, explosive: {damage: 30, radius: 1, tags: [Impact]}, at: [0, 0], dice: {attack: 17, snap_shot: 15}}
expect: {detonate.origin: [6, 0], sniper.hp: 56}  # 15 + 6 beats 20
---
title: The GM may choose which way a miss scatters, but not how far
variants: [GM Chooses Scatter]
pieces:
  ada: {is: creature, at: [0, 0], agility: 24}
steps:
  # 9 against 15 fails by 6, which is 2 m.
  - {do: throw, by: ada, explosive: Pipe Bomb, at: [9, 0], dice: {attack: 9}, answers: {direction: west}, expect: {throw.landing: [7, 0]}}
  # With no answer, a 5 on the d8 is south.
  - {do: throw, by: ada, explosive: Pipe Bomb, at: [9, 0], dice: {attack: 9, direction: 5}, expect: {throw.landing: [9, 2]}}
  # A direction in the step itself needs no question, and nor does a hit.
  - {do: throw, by: ada, explosive: Pipe Bomb, at: [9, 0], direction: east, dice: {attack: 9}, expect: {throw.landing: [11, 0]}}
  - {do: throw, by: ada, explosive: Pipe Bomb, at: [9, 0], dice: {attack: 16}}
expect: {throw.landing: [9, 0]}
