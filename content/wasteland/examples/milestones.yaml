title: Blast Awareness comes at Explosives 5, and halves harm to oneself and one's team
pieces:
  ada: {is: creature, at: [0, 0], hp: 60, team: players, explosives: 4, agility: 4}
  friend: {is: creature, at: [2, 1], hp: 60, team: players, dt: {physical: 2}}
  expert_foe: {is: creature, at: [2, -1], hp: 60, explosives: 9}
steps:
  - {do: throw, by: ada, explosive: &bomb {damage: 17, radius: 2, tags: [Impact]}, at: [2, 0], dice: {attack: 17}, expect: {ada.hp: 43, friend.hp: 45}}
  - {do: set, values: {ada.explosives: 5}}
  - {do: throw, by: ada, explosive: *bomb, at: [2, 0], dice: {attack: 17}}
expect: {ada.hp: 35, friend.hp: 38, expert_foe.hp: 26}
---
title: Shaped Charges comes at Explosives 10, and halves resistance but not the damage to cover
pieces:
  ada: {is: creature, at: [0, 0], explosives: 9, agility: 4}
  croucher: {is: creature, at: [9, -2], hp: 60}
  hider: {is: creature, at: [9, 2], hp: 60}
  low: {is: cover, at: [9, -1], grade: half, hardness: 7, durability: 50}
  high: {is: cover, at: [9, 1], grade: full, hardness: 7, durability: 50}
steps:
  - {do: throw, by: ada, explosive: &bomb {damage: 20, radius: 2, tags: [Impact]}, at: [9, 0], dice: {attack: 17}, expect: {croucher.hp: 47, hider.hp: 54}}
  - {do: set, values: {ada.explosives: 10}}
  - {do: throw, by: ada, explosive: *bomb, at: [9, 0], dice: {attack: 17}}
expect: {croucher.hp: 31, hider.hp: 41, low.durability: 24, high.durability: 24}
---
title: Detonation Watch needs Explosives 7, one's own explosive and an enemy's turn
pieces:
  ada: {is: creature, at: [0, 0], team: players, explosives: 6}
  friend: {is: creature, at: [0, 1], team: players, explosives: 7}
  foe: {is: creature, at: [9, 1], hp: 60}
steps:
  - {do: throw, by: ada, explosive: {damage: 13, radius: 2}, at: [9, 0], name: bomb, dice: {attack: 17}}
  - {do: watch, by: ada, explosive: bomb, refused: true}
  - do: end_turn
  - {do: watch, by: friend, explosive: bomb, refused: true}
  - {do: set, values: {ada.explosives: 7}}
  - {do: trigger, by: ada, explosive: bomb, refused: true}
  - do: end_turn
  - {do: trigger, by: friend, explosive: bomb, refused: true}
  - {do: set, values: {ada.explosives: 6}}
  - {do: trigger, by: ada, explosive: bomb, refused: true}
  - {do: set, values: {ada.explosives: 7}}
  - {do: trigger, by: ada, explosive: bomb, expect: {foe.hp: 47}}
  - do: wait
expect: {foe.hp: 47}
---
title: A standing watch catches an enemy who runs past, and lets a friend by
pieces:
  ada: {is: creature, at: [0, 0], team: players, explosives: 7}
  friend: {is: creature, at: [6, 1], hp: 60, team: players}
  wary: {is: creature, at: [6, 2], hp: 60}
  foe: {is: creature, at: [6, -1], hp: 60}
steps:
  - {do: throw, by: ada, explosive: {damage: 13, radius: 1}, at: [9, 0], delay: 3, name: bomb, dice: {attack: 17}}
  - {do: watch, by: ada, explosive: bomb}
  - do: end_turn
  - {do: move, by: friend, to: [12, 1]}
  - do: end_turn
  - {do: move, by: wary, to: [12, 2], expect: {bomb.on_board: true}}
  - do: end_turn
  - {do: move, by: foe, to: [12, -1], expect: {detonate.origin: [9, 0], foe.hp: 47}}
  - do: wait
expect: {friend.hp: 60, wary.hp: 60, foe.hp: 47}
---
title: A standing watch guards Fragmentation's outer ring, but not against someone pushed in out of turn
pieces:
  ada: {is: creature, at: [0, 0], explosives: 7}
  foe: {is: creature, at: [6, 0], hp: 60}
steps:
  - {do: throw, by: ada, explosive: {damage: 12, radius: 1, tags: [Fragmentation]}, at: [9, 0], name: bomb, dice: {attack: 17}}
  - {do: watch, by: ada, explosive: bomb}
  - {do: shoot, by: ada, weapon: {ap: 3, tags: [Knockback 1]}, target: foe, expect: {foe.at: [7, 0], bomb.on_board: true}}
  - do: end_turn
  - {do: move, by: foe, to: [7, 1]}
expect: {foe.hp: 54}
