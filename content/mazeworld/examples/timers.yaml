title: A timer runs from 0 to 9, and a charge goes off as its round ends
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: SLAM, side: 2, refused: true}
  - {do: attack, by: ivy, explosive: SLAM, side: 2, timer: 10, refused: true}
  - {do: attack, by: ivy, explosive: SLAM, side: 2, timer: 9, dice: {attack: [6, 3]}}
  - {do: end_round, times: 9, expect: {rook.pain: 0%}}
  - {do: end_round, expect: {rook.pain: 55%}}
---
title: A timer of 0 makes a hand grenade when thrown, and goes off at its planter when planted
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  wren: {is: creature, side: 3}
steps:
  - {do: attack, by: ivy, explosive: SLAM, target: rook, timer: 0, dice: {attack: [6, 3], damage: 1}}
  - {do: plant, by: jon, explosive: SLAM, target: wren, timer: 0, dice: {attack: [6, 3], damage: 2}}
expect:
  rook.limb_damage.upper_body: 8
  jon.pain: 55%
  jon.limb_damage.upper_body: 9
  wren.pain: 55%
  wren.limb_damage.upper_body: 0
---
title: What is due comes before the round's first combat action, but waits for a move elsewhere
pieces:
  charge: {is: explosive, side: 2, mode: timed, pain: 40%, due: 1}
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: move, by: ivy, to: 3, expect: {rook.pain: 0%}}
  - {do: attack, by: rook, explosive: {pain: 10%}, side: 3, dice: {attack: [3, 4]},
     note: "The charge's Pain raises Rook's FT to 7, so he misses."}
expect: {rook.pain: 40%, ivy.pain: 0%}
---
title: Planting and pressing a detonator are slower than a timer too, and the fallen do not finish
pieces:
  first: {is: explosive, side: 1, mode: timed, pain: 100%, due: 1}
  second: {is: explosive, side: 2, mode: timed, pain: 100%, due: 2}
  third: {is: explosive, side: 3, mode: timed, pain: 100%, due: 3}
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 2}
  kit: {is: creature, side: 3}
  rook: {is: creature, side: 4}
  c4: {is: Mini C4 Charge, side: 4, owner: jon}
steps:
  - {do: plant, by: ivy, explosive: TS-50, side: 4}
  - do: end_round
  - {do: trigger, by: jon, explosive: c4}
  - do: end_round
  - {do: attack, by: kit, explosive: Smoke Grenade, side: 4}
expect: {ivy.side: 1, count(every explosive): 1, count(every cloud): 0, rook.pain: 0%}
---
title: Each creature that leaves in the last round races the timer
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  kit: {is: creature, side: 1}
steps:
  - {do: plant, by: ivy, explosive: SLAM, timer: 1, dice: {attack: [6, 3]}}
  - do: end_round
  - {do: move, by: ivy, to: 2, dice: {race: 1}}
  - {do: move, by: jon, to: 3, dice: {race: 2}}
  - do: wait
expect: {ivy.pain: 0%, jon.pain: 55%, jon.side: 3, kit.pain: 55%}
---
title: Escaping and approaching a mine race the timer as well, and the fallen go nowhere
pieces:
  first: {is: explosive, side: 1, mode: timed, pain: 100%, due: 1}
  second: {is: explosive, side: 2, mode: timed, pain: 100%, due: 1}
  smoke: {is: cloud, gas: Smoke, side: 1}
  mine: {is: M18A1 Claymore, side: 3, facing: 2}
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 2}
steps:
  - {do: escape, by: ivy, dice: {race: 2}}
  - {do: approach, by: jon, to: 3, dice: {race: 2}}
expect: {ivy.pain: 100%, ivy.on_board: true, jon.pain: 100%, jon.side: 2, mine.on_board: true}
---
title: One timed charge sets off the others on its Side, once each, but no command charge
pieces:
  early: {is: explosive, side: 2, mode: timed, pain: 10%, due: 2}
  late: {is: explosive, side: 2, mode: timed, pain: 20%, due: 8}
  elsewhere: {is: explosive, side: 3, mode: timed, due: 8}
  c4: {is: Mini C4 Charge, side: 2}
  rook: {is: creature, side: 2}
steps:
  - {do: end_round, times: 2, expect: {rook.pain: 30%, elsewhere.on_board: true}}
  - do: wait
expect: {rook.pain: 30%, elsewhere.on_board: false, c4.on_board: true}
---
title: Any explosion sets off a timed charge; a miss, a flash or fire does not
pieces:
  charge: {is: explosive, side: 2, mode: timed, pain: 20%, due: 8}
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  kit: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: M67, side: 2, dice: {attack: [2, 2]}}
  - {do: attack, by: jon, explosive: Molotov Cocktail, side: 2, dice: {attack: [6, 3]}, expect: {rook.pain: 0%}}
  - {do: attack, by: kit, explosive: XPL Arrow, target: rook, dice: {attack: [6, 3]}}
expect: {rook.pain: 50%}
---
title: A badly thrown charge hurts nobody, but its explosion still sets off another
pieces:
  charge: {is: explosive, side: 2, mode: timed, pain: 20%, due: 8}
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: SLAM, target: rook, timer: 0, dice: {attack: [2, 2]}}
expect: {rook.pain: 20%}
---
title: Waiting ends with the round in which the last mine primes
pieces:
  mine: {is: TS-50, side: 3, due: 2}
  ivy: {is: creature, side: 1}
steps:
  - {do: wait, expect: {current_round(): 3, is_primed_mine(mine): true}}
  - {do: attack, by: ivy, explosive: SLAM, mode: pressure, side: 2, timer: 4, dice: {attack: [6, 3]}}
  - {do: wait, expect: {current_round(): 8}}
---
title: A gas charge that goes off as a round ends harms in that round
pieces:
  charge: {is: Mini Tear Gas Grenade, mode: timed, side: 2, due: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: end_round, expect: {rook.pain: 7%}}
  - do: wait
expect: {rook.pain: 14%}
