title: A mine waits for an enemy to step on it, and the planter's team steps over it
pieces:
  ada: {is: creature, at: [0, 0], team: players, belt: [Frag Mine]}
  friend: {is: creature, at: [1, -2], hp: 60, team: players}
  foe: {is: creature, at: [4, 0], hp: 60}
steps:
  - {do: plant, by: ada, explosive: Frag Mine, at: [2, 0], refused: true}
  - {do: plant, by: ada, explosive: Frag Mine, at: [1, 0], name: mine, expect: {ada.ap: 3, count(ada.belt): 0}}
  - {do: move, by: ada, to: [-3, 0]}
  - {do: end_round, times: 5}
  - do: end_turn
  - {do: move, by: friend, to: [1, 4]}
  - do: end_turn
  - {do: move, by: foe, to: [2, 0], expect: {mine.on_board: true}}
  - {do: move, by: foe, to: [-1, 0], dice: {damage: [1, 2, 3, 4]}}
expect: {foe.hp: 46, friend.hp: 60}
---
title: Spotting is Perception and Survival against 10 and the planter's skill; a spotted mine can be avoided or shot
pieces:
  ada: {is: creature, at: [0, 0], explosives: 4}
  scout: {is: creature, at: [3, 0], hp: 60, perception: 2, survival: 3, perks: [Precision Shot], agility: 20}
steps:
  - {do: plant, by: ada, explosive: {damage: 10}, at: [1, 0], name: mine}
  - do: end_turn
  - {do: spot, by: scout, explosive: mine, dice: {attack: 9}, expect: {scout.ap: 17}}
  - {do: shoot_explosive, by: scout, weapon: Pistol, explosive: mine, refused: true}
  - {do: spot, by: scout, explosive: mine, dice: {attack: 10}}
  - {do: move, by: scout, to: [1, 0]}
  - {do: move, by: scout, to: [2, 0], expect: {mine.on_board: true}}
  - {do: kick, by: scout, explosive: mine, direction: west, refused: true}
  - {do: throw_back, by: scout, explosive: mine, at: [0, 0], refused: true}
  - {do: shoot_explosive, by: scout, weapon: Pistol, explosive: mine, dice: {attack: 10}}
expect: {mine.on_board: false, scout.hp: 60}
---
title: With Timed Fuse a planted grenade waits for its time, not for a footstep
pieces:
  ada: {is: creature, at: [0, 0], explosives: 2}
  foe: {is: creature, at: [3, 0], hp: 60}
steps:
  - {do: plant, by: ada, explosive: &bomb {damage: 10, tags: [Delayed 1]}, at: [1, 0], delay: 2, refused: true}
  - {do: set, values: {ada.explosives: 3}}
  - {do: plant, by: ada, explosive: *bomb, at: [1, 0], delay: 2}
  - do: end_turn
  - {do: move, by: foe, to: [1, 0]}
  - {do: end_round, times: 3, expect: {foe.hp: 60}}
  - do: end_turn
expect: {foe.hp: 50}
---
title: A timed trap can be thrown back, but only once it is spotted
pieces:
  ada: {is: creature, at: [0, 0], explosives: 3}
  foe: {is: creature, at: [2, 0], hp: 60}
steps:
  - {do: plant, by: ada, explosive: Frag Grenade, at: [1, 0], delay: 2, name: trap}
  - do: end_turn
  - {do: throw_back, by: foe, explosive: trap, at: [9, 9], refused: true}
  - {do: spot, by: foe, explosive: trap, dice: {attack: 14}}
  - {do: throw_back, by: foe, explosive: trap, at: [9, 9], dice: {attack: 16}}
expect: {trap.at: [9, 9]}
