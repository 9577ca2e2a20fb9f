title: Two defusing actions on its Side make a charge safe, and earn 2 Skill Points
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 3}
  c4: {is: Mini C4 Charge, side: 2, owner: rook}
steps:
  - {do: defuse, by: ivy, explosive: c4, refused: true}
  - {do: move, by: ivy, to: 2}
  - do: end_round
  - {do: defuse, by: ivy, explosive: c4, expect: {c4.state: live, ivy.skill_points.repairing: 0}}
  - {do: defuse, by: ivy, explosive: c4, refused: true}
  - do: end_round
  - {do: defuse, by: ivy, explosive: c4}
  - {do: trigger, by: rook, explosive: c4, refused: true}
  - do: end_round
  - {do: defuse, by: ivy, explosive: c4, refused: true}
expect: {c4.state: safe, ivy.skill_points.repairing: 2}
---
title: A half-defused charge can still be fired
pieces:
  ivy: {is: creature, side: 2}
  rook: {is: creature, side: 3}
  c4: {is: Mini C4 Charge, side: 2, owner: rook}
steps:
  - {do: defuse, by: ivy, explosive: c4}
  - {do: trigger, by: rook, explosive: c4}
expect: {ivy.pain: 70%}
---
title: A toolkit does both actions at once, for one use
pieces:
  ivy: {is: creature, side: 2, toolkit_uses: 1}
  first: {is: SLAM, side: 2, due: 3}
  second: {is: Mini C4 Charge, side: 2}
steps:
  - {do: defuse, by: ivy, explosive: first, toolkit: true}
  - do: end_round
  - {do: defuse, by: ivy, explosive: second, toolkit: true, refused: true}
  - {do: wait, expect: {current_round(): 2}}
  - {do: end_round, times: 3}
expect: {first.state: safe, first.due == nothing: true, ivy.pain: 0%, ivy.toolkit_uses: 0, ivy.skill_points.repairing: 2}
---
title: Finishing a defusal in the timer's last round is a race, and starting one is too late
pieces:
  lucky: {is: creature, side: 1}
  unlucky: {is: creature, side: 2}
  late: {is: creature, side: 3}
  one: {is: SLAM, side: 1, due: 2}
  two: {is: SLAM, side: 2, due: 2}
  three: {is: SLAM, side: 3, due: 2}
steps:
  - {do: defuse, by: lucky, explosive: one}
  - {do: defuse, by: unlucky, explosive: two}
  - do: end_round
  - {do: defuse, by: lucky, explosive: one, dice: {race: 1}}
  - {do: defuse, by: unlucky, explosive: two, dice: {race: 2}}
  - {do: defuse, by: late, explosive: three}
  - do: wait
expect: {lucky.pain: 0%, unlucky.pain: 55%, late.pain: 55%, unlucky.skill_points.repairing: 0}
---
title: A defused charge can be carried off and used again, with a new detonator
pieces:
  ivy: {is: creature, side: 2}
  rook: {is: creature, side: 3}
  c4: {is: Mini C4 Charge, side: 2, owner: rook}
steps:
  - {do: pick_up, by: ivy, explosive: c4, refused: true}
  - {do: attack, by: ivy, explosive: c4, target: rook, refused: true}
  - {do: defuse, by: ivy, explosive: c4, toolkit: true}
  - {do: pick_up, by: rook, explosive: c4, refused: true}
  - {do: plant, by: rook, explosive: c4, refused: true}
  - do: end_round
  - {do: pick_up, by: ivy, explosive: c4, expect: {c4.side == nothing: true}}
  - do: end_round
  - {do: move, by: ivy, to: 4}
  - do: end_round
  - {do: plant, by: ivy, explosive: c4, target: rook, dice: {attack: [6, 3]}}
  - {do: trigger, by: rook, explosive: c4, refused: true}
  - do: end_round
  - {do: defuse, by: rook, explosive: c4, expect: {c4.state: live, c4.carrier == nothing: true}}
  - {do: trigger, by: ivy, explosive: c4, dice: {damage: 1}}
expect: {rook.limb_damage.upper_body: 11}
---
title: A toolkit repairs a dud; only a grenade earns a Skill Point
pieces:
  ivy: {is: creature, side: 2, toolkit_uses: 2}
  jon: {is: creature, side: 2, toolkit_uses: 0}
  rook: {is: creature, side: 3}
  grenade: {is: HE Grenade, side: 2, state: dud}
  mine: {is: TS-50, side: 2, state: dud}
steps:
  - {do: attack, by: ivy, explosive: grenade, target: rook, refused: true}
  - {do: repair, by: rook, explosive: grenade, refused: true}
  - {do: repair, by: jon, explosive: grenade, refused: true}
  - {do: repair, by: ivy, explosive: grenade, expect: {ivy.skill_points.repairing: 1}}
  - do: end_round
  - {do: repair, by: ivy, explosive: grenade, refused: true}
  - {do: repair, by: ivy, explosive: mine}
  - {do: attack, by: jon, explosive: grenade, target: rook, dice: {attack: [6, 3]}}
expect: {ivy.skill_points.repairing: 1, ivy.toolkit_uses: 0, mine.state: safe, rook.pain: 60%}
---
title: A pressure mine cannot be defused, but any hit sets it off with all the others, for no Skill Points
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  kit: {is: creature, side: 3}
  one: {is: TS-50, side: 2}
  two: {is: TS-50, side: 2}
  priming: {is: TS-50, side: 3, due: 3}
  c4: {is: Mini C4 Charge, side: 4}
steps:
  - {do: defuse, by: kit, explosive: priming, refused: true}
  - {do: shoot_mine, by: ivy, mine: c4, refused: true}
  - {do: shoot_mine, by: ivy, mine: one, dice: {attack: [3, 3]}, expect: {one.on_board: true}}
  - {do: shoot_mine, by: jon, mine: one, dice: {attack: [3, 4]}}
expect: {one.on_board: false, two.on_board: false, jon.skill_points.repairing: 0}
---
title: Blasting pressure mines needs no roll, with either sort of explosion
pieces:
  ivy: {is: creature, side: 1, ft: 10}
  jon: {is: creature, side: 1, ft: 10}
  kit: {is: creature, side: 1}
  one: {is: TS-50, side: 2}
  two: {is: TS-50, side: 2}
  three: {is: TS-50, side: 3}
steps:
  - {do: attack, by: kit, explosive: Smoke Grenade, side: 2, dice: {attack: [6, 3]}, expect: {count(every explosive): 3}}
  - {do: attack, by: ivy, explosive: M67, side: 2, expect: {attack.attack == nothing: true}}
  - {do: shoot_mine, by: jon, mine: three, explosive: FRAG-12, expect: {shoot_mine.attack == nothing: true}}
expect: {count(every explosive): 0}
---
title: Going round a directional mine lets one defuse it
pieces:
  ivy: {is: creature, side: 2}
  jon: {is: creature, side: 2}
  mine: {is: M18A1 Claymore, side: 1, facing: 2}
steps:
  - {do: move, by: ivy, to: 3}
  - do: end_round
  - {do: move, by: ivy, to: 1}
  - do: end_round
  - {do: defuse, by: ivy, explosive: mine}
  - do: end_round
  - {do: defuse, by: ivy, explosive: mine}
  - {do: move, by: jon, to: 1}
expect: {ivy.pain: 0%, jon.pain: 0%, mine.state: safe, ivy.skill_points.repairing: 2}
---
title: A hit destroys one directional mine, and a standard explosion all those on its Side
pieces:
  ivy: {is: creature, side: 2}
  jon: {is: creature, side: 2}
  kit: {is: creature, side: 2}
  lee: {is: creature, side: 2}
  guard: {is: creature, side: 1, cover: plain}
  one: {is: M18A1 Claymore, side: 1, facing: 2}
  two: {is: M18A1 Claymore, side: 1, facing: 2}
  three: {is: M18A1 Claymore, side: 1, facing: 3}
  four: {is: M18A1 Claymore, side: 1, facing: 4}
  distant: {is: M18A1 Claymore, side: 3, facing: 4}
steps:
  - {do: shoot_mine, by: ivy, mine: one, explosive: Smoke Grenade, refused: true}
  - {do: shoot_mine, by: ivy, mine: one, dice: {attack: [3, 4]}, expect: {one.on_board: false, count(every explosive): 4}}
  - {do: shoot_mine, by: jon, mine: two, explosive: FRAG-12, dice: {attack: [3, 4]}, expect: {count(every explosive): 3}}
  - {do: shoot_mine, by: kit, mine: three, explosive: HE Grenade, dice: {attack: [3, 3]}, expect: {count(every explosive): 3}}
  - {do: shoot_mine, by: lee, mine: three, explosive: HE Grenade, dice: {attack: [3, 4]}}
expect: {count(every explosive): 1, distant.on_board: true, guard.pain: 42%}
---
title: Repairing, picking up, shooting, approaching and escaping each take one's turn
pieces:
  mender: {is: creature, side: 2}
  porter: {is: creature, side: 2}
  sniper: {is: creature, side: 2}
  scout: {is: creature, side: 2}
  coward: {is: creature, side: 2}
  grenade: {is: M67, side: 2, state: dud}
  mine: {is: M18A1 Claymore, side: 1, facing: 2}
steps:
  - {do: repair, by: mender, explosive: grenade}
  - {do: move, by: mender, to: 4, refused: true}
  - {do: pick_up, by: porter, explosive: grenade}
  - {do: move, by: porter, to: 4, refused: true}
  - {do: shoot_mine, by: sniper, mine: mine, dice: {attack: [2, 2]}}
  - {do: move, by: sniper, to: 4, refused: true}
  - {do: approach, by: scout, to: 1, dice: {check: [6, 6, 6, 6]}}
  - {do: move, by: scout, to: 4, refused: true}
  - {do: escape, by: coward, dice: {check: [1, 1]}}
  - {do: move, by: coward, to: 4, refused: true}
---
title: Whoever fails to plant a recovered mine still has it, on the new Side
pieces:
  ivy: {is: creature, side: 1}
  mine: {is: TS-50, side: 1, state: safe}
steps:
  - {do: plant, by: ivy, explosive: mine, side: 2, dice: {attack: [2, 2]}, expect: {mine.side == nothing: true}}
  - do: end_round
  - {do: plant, by: ivy, explosive: mine, dice: {attack: [6, 3]}}
expect: {mine.side: 2, mine.state: live}
---
title: A timer that is due comes before a shot at a mine, and may leave nothing to shoot
pieces:
  ivy: {is: creature, side: 1}
  charge: {is: SLAM, side: 2, due: 1}
  mine: {is: TS-50, side: 2}
steps:
  - {do: shoot_mine, by: ivy, mine: mine}
expect: {charge.on_board: false, mine.on_board: false}
---
title: Explosions that are not aimed at a directional mine leave it standing
pieces:
  ivy: {is: creature, side: 2}
  jon: {is: creature, side: 2}
  guard: {is: creature, side: 1}
  mine: {is: M18A1 Claymore, side: 1, facing: 2, pain: 20%}
  charge: {is: explosive, mode: timed, pain: 5%, side: 1, due: 9}
steps:
  - {do: attack, by: ivy, explosive: {pain: 10%}, target: guard, dice: {attack: [5, 5]}, expect: {mine.on_board: true}}
  - {do: move, by: jon, to: 1}
expect: {guard.pain: 15%, jon.pain: 20%}
---
title: A standard explosion aimed at a mine also wrecks one that has yet to prime, but not a command charge
pieces:
  ivy: {is: creature, side: 2}
  guard: {is: creature, side: 1}
  claymore: {is: M18A1 Claymore, side: 1, facing: 2}
  priming: {is: TS-50, side: 1, due: 3}
  c4: {is: Mini C4 Charge, side: 1}
steps:
  - {do: shoot_mine, by: ivy, mine: claymore, explosive: {pain: 10%}, dice: {attack: [5, 5]}}
expect: {claymore.on_board: false, priming.on_board: false, c4.on_board: true, guard.pain: 10%}
