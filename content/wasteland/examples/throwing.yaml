title: A throw must exceed 15, with the Explosives skill and any modifier
pieces:
  ada: {is: creature, at: [0, 0], explosives: 2, agility: 4}
steps:
  - do: throw
    by: ada
    explosive: &rock {radius: 1}
    at: [7, 4]
    modifier: 3
    dice: {attack: 11}
    expect: {throw.difficulty: 15, throw.total: 16, throw.landing: [7, 4], ada.ap: 5}
  - do: throw
    by: ada
    explosive: *rock
    at: [7, 4]
    dice: {attack: 13, direction: 5}
    expect: {throw.total: 15, throw.landing: [7, 5], ada.ap: 0}
  - {do: throw, by: ada, explosive: *rock, at: [7, 4], refused: true}
---
title: Each range band past Close adds 10, and nothing flies past 60 m
pieces:
  ada: {is: creature, at: [0, 0], agility: 70}  # AP enough for every throw
steps:
  - {do: throw, by: ada, explosive: &rock {radius: 1}, at: [15, 15], expect: {throw.difficulty: 15}}
  - {do: throw, by: ada, explosive: *rock, at: [0, 16], expect: {throw.difficulty: 25}}
  - {do: throw, by: ada, explosive: *rock, at: [0, 30], expect: {throw.difficulty: 25}}
  - {do: throw, by: ada, explosive: *rock, at: [0, 31], expect: {throw.difficulty: 35}}
  - {do: throw, by: ada, explosive: *rock, at: [0, 45], expect: {throw.difficulty: 35}}
  - {do: throw, by: ada, explosive: *rock, at: [0, 61], refused: true}
  - {do: throw, by: ada, explosive: *rock, at: [0, 46], expect: {throw.difficulty: 45}}
  - {do: throw, by: ada, explosive: *rock, at: [0, 60], expect: {throw.difficulty: 45}}
---
title: REM is Perception, at most 5, once, and only beyond Close range
pieces:
  keen: {is: creature, at: [0, 0], perception: 4, agility: 4}
  hawk: {is: creature, at: [0, 1], perception: 9}
  mole: {is: creature, at: [0, 2], perception: -3, agility: 4}
steps:
  - {do: throw, by: keen, explosive: &rock {radius: 1}, at: [40, 0], expect: {throw.range_penalty: 16}}
  - {do: throw, by: keen, explosive: *rock, at: [9, 0], expect: {throw.difficulty: 15}}
  - do: end_turn
  - {do: throw, by: hawk, explosive: *rock, at: [20, 0], expect: {throw.range_penalty: 5}}
  - do: end_turn
  - {do: throw, by: mole, explosive: *rock, at: [20, 0], expect: {throw.range_penalty: 13}}
  - {do: throw, by: mole, explosive: *rock, at: [9, 0], expect: {throw.range_penalty: 0}}
---
title: The situations, one at a time and together
pieces:
  ada: {is: creature, at: [0, 0], agility: 70}
steps:
  - {do: throw, by: ada, explosive: &rock {radius: 1}, at: [9, 0], situation: [Open Ground], expect: {throw.difficulty: 13}}
  - {do: throw, by: ada, explosive: *rock, at: [9, 0], situation: [Behind Cover], expect: {throw.difficulty: 17}}
  - {do: throw, by: ada, explosive: *rock, at: [9, 0], situation: [Not Visible], expect: {throw.difficulty: 20}}
  - {do: throw, by: ada, explosive: *rock, at: [9, 0], situation: [Small Target], expect: {throw.difficulty: 20}}
  - {do: throw, by: ada, explosive: *rock, at: [9, 0], situation: [Wind 4], expect: {throw.difficulty: 19}}
  - {do: throw, by: ada, explosive: *rock, at: [9, 0], situation: [Suppression 3], expect: {throw.difficulty: 18}}
  - {do: give, piece: ada, trait: Prone}
  - {do: throw, by: ada, explosive: *rock, at: [9, 0], expect: {throw.difficulty: 17}}
  - {do: throw, by: ada, explosive: *rock, at: [9, 0], situation: [Wind 2, Small Target], expect: {throw.difficulty: 24}}
---
title: The margin of failure says how far a throw scatters, and a d8 says which way
description: The difficulty is 25 throughout.
pieces:
  ada: {is: creature, at: [0, 0], agility: 70, explosives: 1}
steps:
  - {do: throw, by: ada, explosive: &rock {radius: 1}, at: [20, 0], modifier: 4, dice: {attack: 20, direction: 1}, expect: {throw.landing: [20, -1]}}
  - {do: throw, by: ada, explosive: *rock, at: [20, 0], dice: {attack: 20, direction: 2}, expect: {throw.landing: [21, -1]}}
  - {do: throw, by: ada, explosive: *rock, at: [20, 0], dice: {attack: 19, direction: 3}, expect: {throw.landing: [22, 0]}}
  - {do: throw, by: ada, explosive: *rock, at: [20, 0], dice: {attack: 15, direction: 4}, expect: {throw.landing: [22, 2]}}
  - {do: throw, by: ada, explosive: *rock, at: [20, 0], dice: {attack: 14, direction: 5}, expect: {throw.landing: [20, 3]}}
  - {do: throw, by: ada, explosive: *rock, at: [20, 0], dice: {attack: 10, direction: 6}, expect: {throw.landing: [17, 3]}}
  - {do: throw, by: ada, explosive: *rock, at: [20, 0], dice: {attack: 9, direction: 7}, expect: {throw.landing: [16, 0]}}
  - {do: throw, by: ada, explosive: *rock, at: [20, 0], dice: {attack: 1, direction: 8}, expect: {throw.landing: [16, -4]}}
---
title: The GM may choose the direction, and a miss still goes off
pieces:
  ada: {is: creature, at: [0, 0], hp: 40}
steps:
  - {do: throw, by: ada, explosive: {damage: 9, radius: 2}, at: [5, 0], direction: west, dice: {attack: 3}, expect: {throw.landing: [2, 0]}}
  - do: wait
expect: {ada.hp: 31}
---
title: Scatter falls back from a wall or the board's edge, but can clear a wall or land on rubble
board: {size: [14, 9]}
pieces:
  ada: {is: creature, at: [0, 0], agility: 40}
  thick: {is: Concrete Wall, at: [11, 2]}
  sandbags: {is: Sandbags, at: [10, 2]}
  thin: {is: Concrete Wall, at: [7, 2]}
  rubble: {is: Concrete Wall, at: [8, 5], durability: 0}
steps:
  - {do: throw, by: ada, explosive: &rock {radius: 1}, at: [8, 2], direction: east, dice: {attack: 4}, expect: {throw.landing: [10, 2]}}
  - {do: throw, by: ada, explosive: *rock, at: [8, 2], direction: north, dice: {attack: 4}, expect: {throw.landing: [8, 0]}}
  - {do: throw, by: ada, explosive: *rock, at: [8, 2], direction: west, dice: {attack: 4}, expect: {throw.landing: [5, 2]}}
  - {do: throw, by: ada, explosive: *rock, at: [8, 2], direction: south, dice: {attack: 4}, expect: {throw.landing: [8, 5]}}
---
title: A throw takes one explosive off the belt, and a live one cannot be thrown afresh
pieces:
  ada: {is: creature, at: [0, 0], agility: 4, belt: {Pipe Bomb: 2, Dynamite: 1}}
steps:
  - {do: throw, by: ada, explosive: Pipe Bomb, at: [1, 0], name: pipe, dice: {attack: 18}}
  - {do: throw, by: ada, explosive: pipe, at: [9, 0], refused: true}
  - {do: plant, by: ada, explosive: pipe, at: [0, 1], refused: true}
expect: {count(ada.belt): 2}
