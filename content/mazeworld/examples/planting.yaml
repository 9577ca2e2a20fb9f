title: Planting takes one to the target's Side, and a failure must be tried again next turn
pieces:
  ivy: {is: creature, side: 1, skills: {Planted Explosives: 1, Thrown Weapons: 3}}
  rook: {is: creature, side: 2}
steps:
  - {do: plant, by: ivy, explosive: M67, target: rook, refused: true}
  - {do: plant, by: ivy, explosive: Mini C4 Charge, target: rook, dice: {attack: [2, 3]},
     expect: {ivy.side: 2, count(every explosive): 0}}
  - {do: plant, by: ivy, explosive: Mini C4 Charge, target: rook, refused: true}
  - do: end_round
  - {do: plant, by: ivy, explosive: Mini C4 Charge, target: rook, name: c4, dice: {attack: [3, 3]}}
  - {do: move, by: ivy, to: 1, refused: true}
expect: {c4.side: 2, c4.state: live, c4.target == rook: true}
---
title: An inaccurate or a critical roll with a charge is a plain success
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  wren: {is: creature, side: 3}
steps:
  - {do: attack, by: ivy, explosive: &charge {pain: 20%, mode: timed}, target: rook, timer: 1, dice: {attack: [3, 4]}}
  - {do: plant, by: jon, explosive: *charge, target: wren, timer: 1, dice: {attack: [6, 6]}}
  - {do: wait, dice: {damage: [4, 4]}}
expect: {rook.pain: 20%, wren.pain: 20%, jon.pain: 20%, rook.limb_damage.upper_body: 4, wren.limb_damage.upper_body: 4}
---
title: A critical failure, thrown or planted, leaves a dud that nothing sets off
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  kit: {is: creature, side: 1}
  lee: {is: creature, side: 1}
steps:
  - {do: plant, by: ivy, explosive: TS-50, side: 2, name: mine, dice: {attack: [1, 1]}}
  - {do: attack, by: jon, explosive: {is: SLAM, failure_type: miss}, side: 2, timer: 0, name: slam, dice: {attack: [1, 1]}}
  - {do: attack, by: kit, explosive: Mini C4 Charge, side: 2, name: c4, dice: {attack: [1, 1]}}
  - {do: end_round, times: 3}
  - {do: trigger, by: kit, explosive: c4, refused: true}
  - {do: attack, by: lee, explosive: {pain: 1%}, side: 2, dice: {attack: [6, 3]}}
expect: {mine.state: dud, slam.state: dud, c4.state: dud, count(every explosive): 3, ivy.pain: 1%}
---
title: A badly thrown charge lands on the Side, and goes off harmlessly
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: Mini C4 Charge, target: rook, name: c4, dice: {attack: [2, 2]}, expect: {c4.side: 2}}
  - do: end_round
  - {do: trigger, by: ivy, explosive: c4}
expect: {rook.pain: 0%, c4.on_board: false}
---
title: A command charge answers only its own detonator, from the next turn on
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  wren: {is: creature, side: 2}
  clock: {is: SLAM, side: 4, due: 9, owner: jon}
steps:
  - {do: attack, by: ivy, explosive: Mini C4 Charge, target: rook, timer: 2, refused: true}
  - {do: attack, by: ivy, explosive: Mini C4 Charge, target: rook, name: c4, dice: {attack: [6, 3]}}
  - {do: set, values: {c4.detonator: jon}, note: Ivy hands over the detonator.}
  - {do: trigger, by: jon, explosive: c4, refused: true}
  - {do: end_round, times: 3, expect: {rook.pain: 0%}}
  - {do: trigger, by: ivy, explosive: c4, refused: true}
  - {do: trigger, by: jon, explosive: clock, refused: true}
  - {do: trigger, by: jon, explosive: c4, dice: {damage: 2}}
  - {do: move, by: jon, to: 3, refused: true}
expect: {rook.pain: 70%, rook.limb_damage.upper_body: 12, wren.pain: 70%, wren.limb_damage.upper_body: 0}
---
title: A designated target who has left the Side is spared
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  wren: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: {is: Mini C4 Charge, explosion: localized}, target: rook, name: c4, dice: {attack: [6, 3]}}
  - {do: move, by: rook, to: 3}
  - do: end_round
  - {do: trigger, by: ivy, explosive: c4}
expect: {rook.pain: 0%, rook.limb_damage.head: 0, wren.pain: 0%}
---
title: Kills earn Skill Points in the skill that placed the charge, and never for oneself or the fallen
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1, pain: 50%}
  rook: {is: creature, side: 2, pain: 45%}
  wren: {is: creature, side: 2, pain: 45%}
  tough: {is: creature, side: 2, pain: 44%}
  fallen: {is: creature, side: 2, pain: 100%}
  lark: {is: creature, side: 3, pain: 60%}
steps:
  - {do: attack, by: ivy, explosive: SLAM, side: 2, timer: 1, dice: {attack: [6, 3]}}
  - {do: plant, by: jon, explosive: SLAM, side: 3, timer: 1, dice: {attack: [6, 3]}}
  - do: wait
expect:
  ivy.skill_points.thrown_weapons: 2
  ivy.skill_points.planted_explosives: 0
  jon.skill_points.planted_explosives: 1
  jon.skill_points.thrown_weapons: 0
---
title: A multipurpose charge takes any of its modes, and other explosives only their own
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: plant, by: ivy, explosive: TS-50, mode: command, refused: true}
  - {do: attack, by: ivy, explosive: SLAM, mode: thrown, side: 2, refused: true}
  - {do: attack, by: ivy, explosive: SLAM, mode: directional, side: 2, refused: true}
  - {do: attack, by: ivy, explosive: SLAM, mode: command, side: 2, name: slam, dice: {attack: [6, 3]}}
  - {do: plant, by: jon, explosive: SLAM, mode: directional, facing: 3, name: guard, dice: {attack: [6, 3]}}
  - do: end_round
  - {do: trigger, by: ivy, explosive: slam}
expect: {rook.pain: 55%, guard.mode: directional, guard.side: 1}
