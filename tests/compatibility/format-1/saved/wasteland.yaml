# The seed gives an attack of 17, a direction of 6, and damage of 2, 1, 6 and 3.
title: A long throw
format: 1
packs: [wasteland]
seed: 2026
pieces:
  ada: {is: creature, at: [0, 0], hp: 50, explosives: 3}
  bo: {is: creature, at: [19, 0], hp: 50, dt: {physical: 2}, dr: 20%}
  cy: {is: creature, at: [22, 0], hp: 50}
steps:
  - {do: throw, by: ada, explosive: {damage: 4d6+6, radius: 3}, at: [20, 0], name: frag}
  - do: wait
expect: {frag.at: [18, 2], bo.hp: 38, bo.limb_damage.head: 2, cy.hp: 50}
