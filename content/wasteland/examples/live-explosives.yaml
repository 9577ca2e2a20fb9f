title: Throwing back costs 7 AP, and the explosive keeps its fuse and its first thrower's perks
pieces:
  ada: {is: creature, at: [0, 0], hp: 60, perks: [Demolition Expert]}
  bo: {is: creature, at: [11, 0], hp: 60, agility: 2, explosives: 2}
steps:
  - {do: throw, by: ada, explosive: {damage: 13, radius: 2}, at: [9, 0], name: bomb, dice: {attack: 17}}
  - do: end_turn
  - {do: throw_back, by: bo, explosive: bomb, at: [0, 1], refused: true}
  - {do: move, by: bo, to: [10, 0]}
  - {do: throw_back, by: bo, explosive: bomb, at: [10, 16], refused: true}
  - {do: throw_back, by: bo, explosive: bomb, at: [0, 1], dice: {attack: 12}, expect: {bomb.at: [0, 1], bo.ap: 1}}
  - {do: end_turn, expect: {ada.hp: 60}}
  - do: end_turn
expect: {ada.hp: 43, bo.hp: 60}
---
title: A fumble drops it on one's own tile, where no cover helps
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [10, 1], hp: 60, agility: 2, explosives: 2}
  east: {is: Concrete Wall, at: [10, 0]}
  south: {is: Concrete Wall, at: [9, 1]}
steps:
  - {do: throw, by: ada, explosive: {damage: 13, radius: 2}, at: [9, 0], name: bomb, dice: {attack: 17}}
  - do: end_turn
  - {do: throw_back, by: bo, explosive: bomb, at: [0, 1], dice: {attack: 11}, expect: {bomb.at: [10, 1]}}
  - do: wait
expect: {bo.hp: 47}
---
title: An Impact explosive cannot be thrown back
pieces:
  ada: {is: creature, at: [0, 0]}
  dud: {is: Impact Grenade, at: [1, 0]}
steps:
  - {do: throw_back, by: ada, explosive: dud, at: [9, 0], refused: true}
expect: {dud.at: [1, 0]}
---
title: A kick costs 3 AP, must beat 10 with Agility, and sends it 3 m
pieces:
  ada: {is: creature, at: [0, 0], agility: 2}
  bomb: {is: Pipe Bomb, at: [1, 0]}
steps:
  - {do: kick, by: ada, explosive: bomb, direction: southeast, dice: {attack: 8}, expect: {bomb.at: [1, 0], ada.ap: 6}}
  - {do: kick, by: ada, explosive: bomb, direction: southeast, dice: {attack: 9}, expect: {bomb.at: [4, 3]}}
  - {do: kick, by: ada, explosive: bomb, direction: southeast, refused: true}
---
title: A wall stops a kicked explosive
pieces:
  ada: {is: creature, at: [0, 0]}
  bomb: {is: Pipe Bomb, at: [1, 0]}
  wall: {is: Concrete Wall, at: [3, 0]}
steps:
  - {do: kick, by: ada, explosive: bomb, direction: east, dice: {attack: 15}}
expect: {bomb.at: [2, 0]}
---
title: Whoever dives on an explosive takes double, and everyone else half
pieces:
  foe: {is: creature, at: [0, 0]}
  hero: {is: creature, at: [10, 0], hp: 60}
  friend: {is: creature, at: [9, 1], hp: 60}
steps:
  - {do: throw, by: foe, explosive: {damage: 15, radius: 2}, at: [9, 0], name: bomb, dice: {attack: 17}}
  - do: end_turn
  - {do: dive, by: hero, explosive: bomb, expect: {hero.at: [9, 0], hero.ap: 6, hero has Prone: true}}
  - do: end_turn
  - {do: kick, by: friend, explosive: bomb, direction: north, refused: true}
  - do: wait
expect: {hero.hp: 30, friend.hp: 53}
---
title: A diver who gets up again shields nobody
pieces:
  foe: {is: creature, at: [0, 0]}
  hero: {is: creature, at: [10, 0], hp: 60}
  friend: {is: creature, at: [9, 1], hp: 60}
steps:
  - {do: throw, by: foe, explosive: {damage: 15, radius: 2}, at: [9, 0], name: bomb, dice: {attack: 17}}
  - do: end_turn
  - {do: dive, by: hero, explosive: bomb}
  - {do: stand, by: hero}
  - do: wait
expect: {hero.hp: 45, friend.hp: 45}
---
title: Nobody can dive into a wall, or from afar
pieces:
  ada: {is: creature, at: [0, 0]}
  wall: {is: Concrete Wall, at: [1, 0]}
  lodged: {is: Pipe Bomb, at: [1, 0]}
  distant: {is: Pipe Bomb, at: [0, 2]}
steps:
  - {do: dive, by: ada, explosive: lodged, refused: true}
  - {do: dive, by: ada, explosive: distant, refused: true}
expect: {ada has Prone: false}
