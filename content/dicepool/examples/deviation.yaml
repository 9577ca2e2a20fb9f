title: The d8 is a compass, clockwise from north
pieces:
  ada: {is: creature, at: [0, 0]}
steps:
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 5], dice: {direction: 1}, expect: {attack.landing: [5, 4]}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 5], dice: {direction: 2}, expect: {attack.landing: [6, 4]}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 5], dice: {direction: 3}, expect: {attack.landing: [6, 5]}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 5], dice: {direction: 4}, expect: {attack.landing: [6, 6]}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 5], dice: {direction: 5}, expect: {attack.landing: [5, 6]}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 5], dice: {direction: 6}, expect: {attack.landing: [4, 6]}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 5], dice: {direction: 7}, expect: {attack.landing: [4, 5]}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 5], dice: {direction: 8}, expect: {attack.landing: [4, 4]}}
---
title: A miss moves a metre for each negative hit, and resolves from where it lands
pieces:
  ada: {is: creature, at: [0, 0], athletics: 2}
  intended: {is: creature, at: [8, 0]}
  unlucky: {is: creature, at: [8, 4]}
steps:
  - do: attack
    by: ada
    effect: {diameter: 4, damage: 9, falloff: 2}
    at: [8, 0]
    difficulty: 4
    dice: {attack: [6, 2], direction: 5}
    expect: {attack.net_hits: -3, attack.landing: [8, 3]}
  - do: wait
expect: {intended.damage_taken: 0, unlucky.damage_taken: 7}
---
title: On a diagonal, 1 to 4 m is 1, 1, 2 and 3 tiles
pieces:
  ada: {is: creature, at: [0, 0]}
steps:
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 5], difficulty: 1, dice: {direction: 4}, expect: {attack.landing: [6, 6]}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 5], difficulty: 2, dice: {direction: 4}, expect: {attack.landing: [6, 6]}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 5], difficulty: 3, dice: {direction: 4}, expect: {attack.landing: [7, 7]}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [5, 5], difficulty: 4, dice: {direction: 4}, expect: {attack.landing: [8, 8]}}
---
title: Only the board's edge stops a blast that strays
board: {size: [10, 10]}
pieces:
  ada: {is: creature, at: [0, 0]}
  pillar: {is: Pillar, at: [8, 5]}
steps:
  - {do: attack, by: ada, effect: Frag Grenade, at: [7, 5], difficulty: 5, dice: {direction: 3}, expect: {attack.landing: [9, 5]}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [7, 5], dice: {direction: 3}, expect: {attack.landing: [8, 5]}}
  - {do: attack, by: ada, effect: Frag Grenade, at: [7, 0], dice: {direction: 2}, expect: {attack.landing: [7, 0]}}
---
title: A beam or a cone that misses does not deviate, and affects nobody
pieces:
  ada: {is: creature, at: [0, 0], marksmanship: 1}
  bo: {is: creature, at: [3, 0]}
steps:
  - {do: attack, by: ada, effect: Cutting Laser, at: [3, 0], dice: {attack: 4}, expect: {attack.landing: [3, 0]}}
  - {do: attack, by: ada, effect: Flamethrower, at: [3, 0], dice: {attack: 4}, expect: {attack.landing: [3, 0]}}
  - do: wait
expect: {bo.damage_taken: 0}
