title: A thin wall stops a move and a throw, takes off twice its Hardness, and is damaged once
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [5, 0], hp: 50}
  wall: {is: Concrete Wall, along: [[5, -4], [5, 4]]}
steps:
  - {do: move, by: ada, to: [5, 1], refused: true}
  - {do: throw, by: ada, explosive: {damage: 26, radius: 2, tags: [Impact]}, at: [8, 0], dice: {attack: 20}}
expect: {bo.hp: 44, wall.durability: 84}
---
title: Scatter stops at a thin wall, and a low one stops nothing
pieces:
  ada: {is: creature, at: [0, 0]}
  rail: {is: Low Wall, along: [[1, -4], [1, 4]]}
  wall: {is: Concrete Wall, along: [[5, -4], [5, 4]]}
steps:
  - {do: throw, by: ada, explosive: Frag Grenade, at: [3, 0], dice: {attack: 1, direction: 3}, expect: {throw.landing: [4, 0]}}
  - {do: move, by: ada, to: [2, 0]}
---
title: Nothing slips through the joint of two walls, and nobody stands on one
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [1, 1], hp: 50}
  one: {is: Concrete Wall, along: [[1, 0], [1, 1]]}
  other: {is: Concrete Wall, along: [[1, 1], [0, 1]]}
  slant: {is: Concrete Wall, along: [[-2, 0], [-1, 1]]}
steps:
  - {do: move, by: ada, to: [-2, 0], refused: true}
  - {do: throw, by: ada, explosive: {damage: 26, radius: 1, tags: [Impact]}, at: [0, 0], dice: {attack: 20}}
expect: {bo.hp: 44}
---
title: A door takes 1 AP from a tile beside it. Open, it neither shields nor is damaged
pieces:
  ada: {is: creature, at: [0, 0], hp: 50}
  door: {is: Wooden Fence, along: [[2, 0], [2, 1]], open: false}
steps:
  - {do: use_door, by: ada, door: door, refused: true}
  - {do: move, by: ada, to: [1, 0]}
  - {do: use_door, by: ada, door: door}
  - {do: throw, by: ada, explosive: {damage: 9, radius: 3, tags: [Impact]}, at: [3, 0], dice: {attack: 20}}
expect: {ada.ap: 1, ada.hp: 41, door.durability: 12}
---
title: A thin wall is cover against a shot, and stops a cone, a kick and a hand
pieces:
  ada: {is: creature, at: [0, 0], agility: 30}
  bo: {is: creature, at: [3, 0], hp: 50}
  wall: {is: Concrete Wall, along: [[2, -4], [2, 4]]}
  bomb: {is: Frag Grenade, at: [0, 1]}
steps:
  - {do: spray, by: ada, weapon: Flamethrower, facing: east, expect: {bo.hp: 50, count(spray.area): 3}}
  - {do: shoot, by: ada, weapon: {damage: 1, ap: 1}, target: bo, expect: {shoot.cover_bonus: 4}}
  - {do: kick, by: ada, explosive: bomb, direction: east, dice: {attack: 20}, expect: {bomb.at: [1, 1]}}
  - {do: move, by: ada, to: [1, 0]}
  - {do: plant, by: ada, explosive: Frag Grenade, at: [2, 0], refused: true}
---
title: Outdoors, a throw goes over a wall on tiles
board: {map: "....#...", legend: {"#": Concrete Wall}}
pieces: {ada: {is: creature, at: [0, 0]}}
steps:
  - {do: throw, by: ada, explosive: Frag Grenade, at: [7, 0], dice: {attack: 20}, expect: {throw.landing: [7, 0]}}
---
title: Indoors, it drops before the wall
variants: [Indoors]
board: {map: "....#...", legend: {"#": Concrete Wall}}
pieces: {ada: {is: creature, at: [0, 0]}}
steps:
  - {do: throw, by: ada, explosive: Frag Grenade, at: [7, 0], dice: {attack: 20}, expect: {throw.landing: [3, 0]}}
---
title: An explosive on the next tile cannot be kicked through a shut door, and can once it is open
pieces:
  ada: {is: creature, at: [1, 0], agility: 2}
  door: {is: Wooden Fence, along: [[2, 0], [2, 1]], open: false}
  bomb: {is: Pipe Bomb, at: [2, 0]}
steps:
  - {do: kick, by: ada, explosive: bomb, direction: east, refused: true, expect: {bomb.at: [2, 0]}}
  - {do: use_door, by: ada, door: door}
  - {do: kick, by: ada, explosive: bomb, direction: east, dice: {attack: 9}}   # 9 + 2 beats 10, so it goes 3 m
expect: {bomb.at: [5, 0]}
---
title: Neither a plain wall nor a destroyed door can be opened, and trying costs nothing
pieces:
  ada: {is: creature, at: [1, 0]}
  wall: {is: Wooden Fence, along: [[1, 0], [1, 1]]}
  wreck: {is: Wooden Fence, along: [[2, 0], [2, 1]], open: false, durability: 0}
steps:
  - {do: use_door, by: ada, door: wall, refused: true}
  - {do: use_door, by: ada, door: wreck, refused: true}
expect: {wall.open == nothing: true, wreck.open: false, ada.ap: 8}   # all that Agility 0 gives
---
title: A door does not shut on a big creature that stands on both sides of it
pieces:
  ada: {is: creature, at: [1, 1]}
  brute: {is: creature, at: [1, 0], footprint: [2, 1]}
  door: {is: Wooden Fence, along: [[2, 0], [2, 2]], open: true}
steps:
  - {do: use_door, by: ada, door: door, refused: true, expect: {door.open: true}}
  - do: end_turn
  - {do: move, by: brute, to: [2, 0]}
  - {do: use_door, by: brute, door: door}
expect: {door.open: false}
