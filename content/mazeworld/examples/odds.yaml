title: The odds of each result, for an unhurt attacker
description: Of 36 rolls, 15 miss or fumble, 11 are inaccurate, 9 hit and 1 is critical.
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: HE Grenade, target: rook}
chance: {rook.pain == 0%: 15/36, rook.pain == 42%: 11/36, rook.pain == 60%: 9/36, rook.pain == 90%: 1/36}
---
title: An M67 that hits puts an unarmoured bystander out of the fight with three shards or more
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  wren: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: M67, target: rook, dice: {attack: [6, 3]}}
chance: {wren.pain >= 100%: 1/2, wren.pain >= 100% and rook.pain >= 100%: 1/4}
mean: {ivy.skill_points.thrown_weapons: 1}
---
title: A last-moment defusal is an even chance
pieces:
  ivy: {is: creature, side: 1}
  charge: {is: SLAM, side: 1, due: 1}
steps:
  - {do: defuse, by: ivy, explosive: charge, toolkit: true}
  - do: wait
chance: {ivy.pain == 0%: 1/2}
---
title: A careful approach, with each check passed 15 times in 36
pieces:
  ivy: {is: creature, side: 2}
  mine: {is: M18A1 Claymore, side: 1, facing: 2}
steps:
  - {do: approach, by: ivy, to: 1}
chance: {ivy.pain == 0%: 25/144, ivy.pain == 38%: 70/144, ivy.pain == 75%: 49/144}
