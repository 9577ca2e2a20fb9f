title: Fireball averages 28 on a failed save, and 55/4 on a success
pieces:
  mage: {is: Mage, at: [0, 0]}
  fails: {is: creature, at: [10, 0], hp: 100}
  succeeds: {is: creature, at: [10, 1], hp: 100}
steps:
  - {do: cast, by: mage, spell: Fireball, at: [10, 0], dice: {fails.save: 1, succeeds.save: 20}}
mean:
  100 - fails.hp: 28        # eight dice of 7/2
  100 - succeeds.hp: 55/4   # half of 28, less the 1/2 that an odd total loses half the time
---
title: A 9th-level Fireball on someone behind a low wall
pieces:
  mage: {is: Mage, at: [0, 0]}
  ada: {is: creature, at: [12, 0], hp: 100, saves: {dexterity: 1}}
  wall: {is: Low Wall, at: [11, 0]}
steps:
  - {do: cast, by: mage, spell: Fireball, slot: 9, at: [10, 0]}
chance: {hit.saved: 1/2}       # 11 or more, with 1 and 2 added, meets DC 14
mean: {100 - ada.hp: 293/8}    # 14d6: midway between 49 and 97/4
