title: Bleed takes hit points as each turn starts, 1 fewer each time, whatever the armour
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60, dt: {physical: 9}, dr: 50%}
steps:
  - {do: shoot, by: ada, weapon: {tags: [Bleed 3]}, target: bo}
  - {do: end_turn, expect: {bo.hp: 57}}
  - {do: end_turn, expect: {bo.hp: 57}}
  - {do: end_round, times: 4}
expect: {bo.hp: 54, bo has Bleed: false}
---
title: A Robot does not bleed
pieces:
  ada: {is: creature, at: [0, 0]}
  bot: {is: Sentry Bot, at: [9, 0]}
steps:
  - {do: shoot, by: ada, weapon: {tags: [Bleed 3]}, target: bot, dice: {attack: 15}, expect: {bot has Bleed: false}}
  - {do: give, piece: bot, trait: Bleed 3}
  - do: end_round
expect: {bot.hp: 70}
---
title: Of the same tag on a weapon and its ammunition, the larger counts, once
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60, dt: {physical: 8}}
steps:
  - {do: shoot, by: ada, weapon: {damage: 10, tags: [Piercing 1]}, ammo: {tags: [Piercing 3]}, target: bo}
expect: {bo.hp: 55}
---
title: Non-lethal holds for Spread as well
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 12}
steps:
  - {do: shoot, by: ada, weapon: {damage: 10, tags: [Non-lethal, Spread 50%]}, target: bo}
expect: {bo.hp: 1}
---
title: Knockback stops at a wall, a sealed corner or the board's edge
board: {size: [12, 7]}
pieces:
  ada: {is: creature, at: [0, 0]}
  walled: {is: creature, at: [4, 0], hp: 60}
  cornered: {is: creature, at: [3, 3], hp: 60}
  edged: {is: creature, at: [0, 4], hp: 60}
  wall: {is: Concrete Wall, at: [6, 0]}
  east: {is: Concrete Wall, at: [5, 4]}
  south: {is: Concrete Wall, at: [4, 5]}
steps:
  - {do: shoot, by: ada, weapon: &gun {ap: 1, tags: [Knockback 4]}, target: walled}
  - {do: shoot, by: ada, weapon: *gun, target: cornered}
  - {do: shoot, by: ada, weapon: *gun, target: edged}
expect: {walled.at: [5, 0], cornered.at: [4, 4], edged.at: [0, 6]}
---
title: Nobody is knocked back until Scatter has landed
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60}
  cy: {is: creature, at: [8, 1], hp: 60}
steps:
  - {do: shoot, by: ada, weapon: {damage: 10, tags: [Scatter, Knockback 2]}, target: bo}
expect: {bo.at: [11, 0], cy.hp: 55, cy.at: [10, 1]}
