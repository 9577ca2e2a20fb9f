# The seed gives no Hits on the attack, a direction of 5, one Bonus Hit, and no Hits on either defence.
title: A deviating blast
format: 1
packs: [dicepool]
seed: 2026
pieces:
  ada: {is: creature, at: [0, 0], athletics: 4}
  bo: {is: creature, at: [8, 1], defense: 3, armor: 2}
  cy: {is: creature, at: [10, 2], defense: 2}
steps:
  - {do: attack, by: ada, effect: {shape: blast, diameter: 6, damage: 8, bonus_dice: 3, falloff: 1}, at: [8, 0], difficulty: 2}
  - do: wait
expect: {attack.landing: [8, 2], bo.damage_taken: 6, bo.wounds: 1, cy.damage_taken: 7}
