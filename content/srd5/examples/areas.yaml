title: A 20 ft sphere is measured between the centres of tiles
pieces:
  mage: {is: Mage, at: [0, 0]}
  edge: {is: Goblin, at: [14, 0]}     # 20 ft
  beyond: {is: Goblin, at: [15, 0]}   # 25 ft
  aslant: {is: Goblin, at: [13, 2]}   # 18 ft
  corner: {is: Goblin, at: [13, 3]}   # 21 ft
steps:
  - do: cast
    by: mage
    spell: Fireball
    at: [10, 0]
    dice: {damage: {total: 28}, save: [1, 1]}
    expect: {count(cast.area): 49}   # rows of 1, 5, 7, 7, 9, 7, 7, 5 and 1
expect: {edge.hp: 0, beyond.hp: 7, aslant.hp: 0, corner.hp: 7}
---
title: A 15 ft cone is as wide as it is far from the caster
pieces:
  mage: {is: Mage, at: [0, 0]}
  ahead: {is: Goblin, at: [3, 1]}    # 15 ft out, and 5 ft of the 7.5 to the side
  beside: {is: Goblin, at: [1, 1]}   # 5 ft out, where the cone spreads 2.5 ft to each side
  beyond: {is: Goblin, at: [4, 0]}
steps:
  - {do: cast, by: mage, spell: Burning Hands, at: [0, 0], refused: true}
  - {do: cast, by: mage, spell: Burning Hands, at: [1, 0], dice: {damage: [1, 2, 3], save: 1}}
expect: {mage.hp: 40, ahead.hp: 1, beside.hp: 7, beyond.hp: 7}
---
title: A 100 ft line is one tile wide, and runs past the tile that it points at
pieces:
  mage: {is: Mage, at: [0, 0]}
  end: {is: Mummy, at: [20, 0]}
  beyond: {is: Mummy, at: [21, 0]}
  beside: {is: Mummy, at: [5, 1]}
steps:
  - {do: cast, by: mage, spell: Lightning Bolt, at: [5, 0], dice: {damage: {total: 30}, save: 1}}
expect: {mage.hp: 40, end.hp: 28, beyond.hp: 58, beside.hp: 58}
