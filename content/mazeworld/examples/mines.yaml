title: A pressure mine primes two turns on, and deals Target damage to everyone there, legs first
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  dog: {is: Guard Dog, side: 2}
steps:
  - {do: attack, by: ivy, explosive: TS-50, side: 2, timer: 4, refused: true}
  - {do: attack, by: ivy, explosive: TS-50, side: 2, dice: {attack: [6, 3]}}
  - {do: end_round, times: 2, expect: {rook.pain: 0%}}
  - {do: end_round, dice: {rook.damage: 1, dog.damage: 6}}
expect:
  rook.pain: 50%
  rook.limb_damage.right_leg: 9
  rook.limb_damage.left_foot: 9
  rook.limb_damage.lower_body: 2
  rook.limb_damage.left_arm: 2
  dog.limb_damage.left_forepaw: 14
  dog.limb_damage.tail: 4
---
title: A planter has time to leave, and the primed mines wait for the first to come, then all go off
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  rook: {is: creature, side: 3}
steps:
  - {do: plant, by: ivy, explosive: &mine {pain: 15%, mode: pressure}, side: 2, dice: {attack: [6, 3]}}
  - {do: plant, by: jon, explosive: *mine, side: 2, dice: {attack: [6, 3]}}
  - do: end_round
  - {do: move, by: ivy, to: 1}
  - {do: move, by: jon, to: 1}
  - {do: wait, expect: {count(every explosive): 2}}
  - {do: move, by: rook, to: 2, dice: {damage: [3, 5]}}
expect: {ivy.pain: 0%, rook.pain: 30%, rook.limb_damage.left_leg: 8, count(every explosive): 0}
---
title: Leaving as a mine primes is a race
pieces:
  mine: {is: TS-50, side: 2, due: 1}
  ivy: {is: creature, side: 2}
  jon: {is: creature, side: 2}
steps:
  - {do: move, by: ivy, to: 1, dice: {race: 1}}
  - {do: move, by: jon, to: 1, dice: {race: 2}}
expect: {ivy.pain: 0%, jon.pain: 50%}
---
title: A manual timer sets when a mine primes, and until then no explosion sets it off
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 2}
steps:
  - {do: plant, by: ivy, explosive: SLAM, mode: pressure, timer: 5, dice: {attack: [6, 3]}}
  - {do: attack, by: jon, explosive: {pain: 1%}, side: 1, dice: {attack: [6, 3]}}
  - {do: end_round, times: 5, expect: {ivy.pain: 1%}}
  - {do: end_round, expect: {ivy.pain: 56%}}
---
title: A badly thrown mine never primes, and an enemy can take it and use it
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: TS-50, target: rook, name: mine, dice: {attack: [2, 2]}}
  - {do: end_round, times: 4, expect: {rook.pain: 0%, mine.side: 2}}
  - {do: attack, by: rook, explosive: mine, target: ivy, dice: {attack: [6, 3]}}
  - do: wait
expect: {ivy.pain: 50%, rook.pain: 0%}
---
title: A directional mine is planted with a facing, is primed at once, and fires only at those from that Side
pieces:
  ivy: {is: creature, side: 1}
  flanker: {is: creature, side: 4}
  passer: {is: creature, side: 3}
  rook: {is: creature, side: 3}
  wren: {is: creature, side: 3}
steps:
  - {do: attack, by: ivy, explosive: M18A1 Claymore, side: 2, refused: true}
  - {do: plant, by: ivy, explosive: M18A1 Claymore, refused: true}
  - {do: plant, by: ivy, explosive: M18A1 Claymore, facing: 1, refused: true}
  - {do: plant, by: ivy, explosive: TS-50, facing: 3, refused: true}
  - {do: plant, by: ivy, explosive: M18A1 Claymore, facing: 3, dice: {attack: [6, 3]}}
  - {do: move, by: flanker, to: 1}
  - {do: move, by: passer, to: 2}
  - {do: move, by: rook, to: 1, dice: {damage: 3, part: 6}}
  - {do: move, by: wren, to: 1}
expect:
  rook.pain: 75%
  rook.limb_damage.left_leg: 12
  rook.limb_damage.upper_body: 3
  rook.side: 1
  ivy.pain + flanker.pain + passer.pain + wren.pain: 0%
---
title: Whoever a directional mine kills never arrives
pieces:
  mine: {is: M18A1 Claymore, side: 1, facing: 2}
  rook: {is: creature, side: 2, pain: 25%}
steps:
  - {do: move, by: rook, to: 1}
expect: {rook.pain: 100%, rook.side: 2}
---
title: A directional mine cancels a melee attack or a planting, but not the move
pieces:
  north: {is: M18A1 Claymore, side: 1, facing: 2}
  south: {is: M18A1 Claymore, side: 1, facing: 3}
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  wren: {is: creature, side: 3}
  lark: {is: creature, side: 4}
steps:
  - {do: rush, by: rook, target: ivy, expect: {rook has Interrupted: true, rook.side: 1, rook.pain: 75%}}
  - {do: plant, by: wren, explosive: TS-50, target: ivy, expect: {count(every explosive): 0, wren.side: 1}}
  - {do: rush, by: lark, target: ivy, expect: {lark has Interrupted: false, lark.side: 1}}
  - {do: move, by: lark, to: 2, refused: true}
  - {do: end_round, expect: {rook has Interrupted: false}}
---
title: A SLAM that faces a Side makes a localized explosion, which sets off a charge; a Claymore makes none
pieces:
  claymore: {is: M18A1 Claymore, side: 1, facing: 2}
  slam: {is: SLAM, mode: directional, side: 1, facing: 3}
  charge: {is: explosive, mode: timed, pain: 5%, side: 1, due: 9}
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  wren: {is: creature, side: 3}
steps:
  - {do: move, by: rook, to: 1, expect: {charge.on_board: true}}
  - {do: move, by: wren, to: 1}
expect: {wren.pain: 55%, ivy.pain: 5%}
---
title: A careful approach takes two Agility checks of 8, and always breaks Stealth
pieces:
  two: {is: explosive, mode: directional, pain: 30%, side: 1, facing: 2}
  three: {is: explosive, mode: directional, pain: 30%, side: 1, facing: 3, tags: [Fragmentation 1]}
  four: {is: explosive, mode: directional, pain: 30%, side: 1, facing: 4}
  deft: {is: creature, side: 2, agility: 2, conditions: [Stealth]}
  shaky: {is: creature, side: 3}
  clumsy: {is: creature, side: 4}
steps:
  - {do: approach, by: deft, to: 3, refused: true}
  - {do: approach, by: deft, to: 1, dice: {check: [3, 3, 2, 4]}}
  - {do: approach, by: shaky, to: 1, dice: {check: [3, 4, 4, 4], damage: 7, part: 1, shard_part: 2, shard_damage: 7}}
  - {do: approach, by: clumsy, to: 1, dice: {check: [3, 4, 1, 1], damage: 5, part: 1}}
expect:
  deft.pain: 0%
  deft has Stealth: false
  two.on_board: true
  # Half of everything: 15 from the mine and 12.5 from the shard; BED 3.5, so 4.
  shaky.pain: 28%
  shaky.limb_damage.head: 4
  shaky.limb_damage.upper_body: 4
  clumsy.pain: 30%
  clumsy.limb_damage.head: 5
  count(creatures_on(1)): 3
