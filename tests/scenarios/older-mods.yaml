title: A dicepool mod keeps its own dealt and caught_by, a harm below 0 and a longer reach
packs: [dicepool]
rules: |
  rule A { in strike { dealt = harm > 0; target.wounds += 10 when dealt } }
  rule B { in strike { subtract 20 from harm when target.armor == 1 } }
  pipeline caught_by(n: int) { r = n }
  rule C { in evade { set reach to 3 } }
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [8, 0]}
  cy: {is: creature, at: [8, 1], armor: 1}
  di: {is: creature, at: [8, -1]}
steps:
  - {do: attack, by: ada, effect: {diameter: 4, damage: 9}, at: [8, 0], dice: {attack: 5}}
  - {do: evade, by: di, to: [8, -4]}
  - do: wait
expect: {bo.damage_taken: 9, bo.wounds: 11, cy.damage_taken: 0, cy.wounds: 0, di.damage_taken: 0}
---
title: A mazeworld mod keeps its own names beside a shared stage, a new value and a constant
packs: [mazeworld]
rules: |
  rule A { in attack { certain = 3; bruising = 2; add certain + bruising to ft; add 1% to bruise } }
  rule B { in shoot_mine { certain = 3; add certain to ft } }
  rule C { in blast { inaccurate_share = 5%; add inaccurate_share to pain } }
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2, sensitivity: 200%}
steps:
  - {do: attack, by: ivy, explosive: Flashbang Grenade, target: rook, bruise: 3%, dice: {attack: [6, 6]}}
expect: {attack.ft: 11, rook.pain: 12%}
