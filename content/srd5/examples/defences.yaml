title: Resistance halves, and then vulnerability doubles, each rounded
pieces:
  mage: {is: Mage, at: [0, 0]}
  dretch: {is: Dretch, at: [10, 0]}
  mummy: {is: Mummy, at: [10, 1]}
  both: {is: creature, at: [11, 0], hp: 50, resistances: [Fire], vulnerabilities: [Fire]}
  imp: {is: Imp, at: [11, 1]}
  chilly: {is: creature, at: [9, 0], hp: 50, resistances: [Cold]}
steps:
  - do: cast
    by: mage
    spell: Fireball
    at: [10, 0]
    dice: {damage: {total: 27}, dretch.save: 20, mummy.save: 20, both.save: 1, imp.save: [1, 1], chilly.save: 1}
expect:
  dretch.hp: 12   # 27 is 13 on a save, and 6 resisted
  mummy.hp: 32    # 27 is 13 on a save, and 26 doubled
  both.hp: 24     # 27 is 13 resisted, and 26 doubled
  imp.hp: 10      # immune
  chilly.hp: 23   # resists the wrong type
---
title: Evasion takes nothing or half, but only on a Dexterity save
pieces:
  mage: {is: Mage, at: [0, 0]}
  assassin: {is: Assassin, at: [10, 0]}
steps:
  - {do: cast, by: mage, spell: Fireball, at: [10, 0], dice: {damage: {total: 27}, save: 8}, expect: {hit.harm: 0}}
  - {do: cast, by: mage, spell: Fireball, at: [10, 0], dice: {damage: {total: 27}, save: 7}, expect: {hit.harm: 13}}
  - {do: cast, by: mage, spell: Shatter, at: [10, 0], dice: {damage: {total: 15}, save: 12}, expect: {hit.harm: 7}}
  - {do: cast, by: mage, spell: Shatter, at: [10, 0], dice: {damage: {total: 15}, save: 11}, expect: {hit.harm: 15}}
expect: {assassin.hp: 43}
---
title: Magic Resistance keeps the better of two dice
pieces:
  mage: {is: Mage, at: [0, 0]}
  imp: {is: Imp, at: [10, 0]}
steps:
  - {do: cast, by: mage, spell: Lightning Bolt, at: [10, 0], dice: {damage: {total: 17}, save: [2, 11]}}
expect: {imp.hp: 2}   # 11 + 3 meets DC 14: half of 17 is 8
