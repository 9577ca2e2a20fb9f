title: A fuse runs out as the thrower's next turn ends
pieces:
  ada: {is: creature, at: [0, 0]}
  runner: {is: creature, at: [8, 1], hp: 40}
  idler: {is: creature, at: [8, -1], hp: 40}
steps:
  - {do: throw, by: ada, explosive: {damage: 14, radius: 2}, at: [8, 0], dice: {attack: 17}}
  - do: end_turn
  - {do: move, by: runner, to: [8, 3]}
  - {do: end_round, expect: {idler.hp: 40}}
  - do: end_turn
expect: {runner.hp: 40, idler.hp: 26}
---
title: A fuse burns on without its thrower
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [8, 1], hp: 40}
steps:
  - {do: throw, by: ada, explosive: {damage: 14, radius: 2}, at: [8, 0], dice: {attack: 17}}
  - {do: remove, piece: ada}
  - do: wait
expect: {bo.hp: 26}
---
title: Cooking costs 2 AP and takes a turn off the fuse
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [8, 1], hp: 40}
steps:
  - {do: throw, by: ada, explosive: {damage: 14, radius: 2}, at: [8, 0], cook: true, dice: {attack: 17}, expect: {bo.hp: 26, ada.ap: 1}}
  - do: end_round
  - {do: throw, by: ada, explosive: Dynamite, at: [8, 0], cook: true, expect: {throw.fuse: 1}}
---
title: Timed Fuse comes at Explosives 3, and sets up to 3 turns
pieces:
  ada: {is: creature, at: [0, 0], explosives: 2}
  bo: {is: creature, at: [8, 1], hp: 40}
steps:
  - {do: throw, by: ada, explosive: &bomb {damage: 14, radius: 2}, at: [8, 0], delay: 3, refused: true}
  - {do: set, values: {ada.explosives: 3}}
  - {do: throw, by: ada, explosive: *bomb, at: [8, 0], delay: 4, refused: true}
  - {do: throw, by: ada, explosive: *bomb, at: [8, 0], delay: 3, dice: {attack: 17}}
  - {do: end_round, times: 3, expect: {bo.hp: 40}}
  - do: end_turn
expect: {bo.hp: 26}
---
title: Delayed adds to any fuse, and Impact beats them all
pieces:
  ada: {is: creature, at: [0, 0], explosives: 3, agility: 14}
  bo: {is: creature, at: [8, 1], hp: 40}
steps:
  - {do: throw, by: ada, explosive: {tags: [Delayed 3]}, at: [8, 0], expect: {throw.fuse: 4}}
  - {do: throw, by: ada, explosive: {tags: [Delayed 3]}, at: [8, 0], delay: 2, expect: {throw.fuse: 5}}
  - {do: throw, by: ada, explosive: {damage: 14, radius: 2, tags: [Impact, Delayed 3]}, at: [8, 0], delay: 2, dice: {attack: 17}}
expect: {bo.hp: 26}
