title: Total DT adds the limbs up
variants: [Total DT]
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: Wastelander, at: [9, 0]}  # 40 hp, and 4 + 3 + 2 + 2 DT
steps:
  - {do: throw, by: ada, explosive: {damage: 25, tags: [Impact]}, at: [9, 0], dice: {attack: 17}}
expect: {bo.hp: 26}
---
title: Round Blasts measures in a straight line, to the nearest metre
description: Fragmentation's ring is at 3 m. Two tiles on a diagonal are 2.83 m, and [3, 2] away is 3.61 m.
variants: [Round Blasts]
pieces:
  ada: {is: creature, at: [0, 0]}
  inside: {is: creature, at: [11, 1], hp: 60}
  ring: {is: creature, at: [7, 2], hp: 60}
  outside: {is: creature, at: [12, -2], hp: 60}
  crate: {is: cover, at: [7, -2], durability: 60}
steps:
  - {do: throw, by: ada, explosive: {damage: 20, radius: 2, tags: [Fragmentation]}, at: [9, 0], dice: {attack: 17}}
  - do: wait
expect: {inside.hp: 40, ring.hp: 50, outside.hp: 60, crate.durability: 50}
---
title: Under Round Blasts a standing watch leaves the corners alone
variants: [Round Blasts]
pieces:
  ada: {is: creature, at: [0, 0], explosives: 7}
  bo: {is: creature, at: [12, 3], hp: 60}
steps:
  - {do: throw, by: ada, explosive: {damage: 20, radius: 2}, at: [9, 0], name: bomb, dice: {attack: 17}}
  - {do: watch, by: ada, explosive: bomb}
  - do: end_turn
  - {do: move, by: bo, to: [11, 2], expect: {bomb.on_board: true}}
  - {do: move, by: bo, to: [11, 1]}
expect: {bo.hp: 40}
---
title: Falloff takes 2 off for each metre, down to nothing
variants: [Falloff]
pieces:
  ada: {is: creature, at: [0, 0]}
  centre: {is: creature, at: [9, 0], hp: 60}
  near: {is: creature, at: [11, 2], hp: 60}
  far: {is: creature, at: [9, -4], hp: 60}
  crate: {is: cover, at: [8, 0], durability: 60}
steps:
  - {do: throw, by: ada, explosive: {damage: 7, radius: 4, tags: [Impact]}, at: [9, 0], dice: {attack: 17}}
expect: {centre.hp: 53, near.hp: 57, far.hp: 60, crate.durability: 55}
---
title: Meet It Beat It lets a tie succeed, for a throw and for a shot
variants: [Meet It Beat It]
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [0, 9], hp: 60, evasion: 12}
steps:
  - {do: throw, by: ada, explosive: Pipe Bomb, at: [9, 0], dice: {attack: 15}, expect: {throw.scatter: 0}}
  - {do: shoot, by: ada, weapon: {damage: 6, ap: 3}, target: bo, dice: {attack: 12}}
expect: {bo.hp: 54}
---
title: Sympathetic Detonation runs down a chain, and each goes off once
variants: [Sympathetic Detonation]
pieces:
  ada: {is: creature, at: [0, 0], agility: 14}
  bo: {is: creature, at: [13, 0], hp: 60}
  apart: {is: Dynamite, at: [9, 3]}
steps:
  - {do: throw, by: ada, explosive: {damage: 7, radius: 2}, at: [12, 0], dice: {attack: 17}}
  - {do: throw, by: ada, explosive: {damage: 5, radius: 2}, at: [11, 0], dice: {attack: 17}}
  - {do: throw, by: ada, explosive: {damage: 3, radius: 2, tags: [Impact]}, at: [9, 0], dice: {attack: 17}, expect: {bo.hp: 48}}
  - do: wait
expect: {bo.hp: 48, apart.on_board: true}
