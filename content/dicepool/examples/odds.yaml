title: A small blast still catches its target if it strays straight, but not diagonally
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [5, 0]}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, damage: 4}, at: [5, 0]}
  - do: wait
chance: {bo.damage_taken > 0: 2/3}   # a Hit, 1/3; or a miss, 2/3, and four directions of the eight
---
title: Targets share the bonus die, and not their defence
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [5, 0], defense: 1}
  cy: {is: creature, at: [5, 1], defense: 1}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, bonus_dice: 1}, at: [5, 0], dice: {attack: 5}}
  - do: wait
chance: {bo.damage_taken > 0 and cy.damage_taken > 0: 4/27}   # 1/3 × 2/3 × 2/3
---
title: A Cold die is worth a third of a point, and never more than 1
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [5, 0]}
steps:
  - {do: attack, by: ada, effect: {diameter: 2, damage: 4, bonus_dice: 3}, at: [5, 0], dice: {attack: 5}}
  - do: wait
mean: {bo.damage_taken: 5}
chance: {bo.damage_taken >= 7: 1/27}
