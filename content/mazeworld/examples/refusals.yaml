title: An impossible planting is refused, though a mine would have cancelled it
pieces:
  ivy: {is: creature, side: 2}
  mine: {is: M18A1 Claymore, side: 1, facing: 2}
steps:
  - {do: plant, by: ivy, explosive: M67, side: 1, refused: true}
  - {do: plant, by: ivy, explosive: SLAM, side: 1, refused: true}
  - {do: plant, by: ivy, explosive: M18A1 Claymore, side: 1, facing: 1, refused: true}
expect: {ivy.side: 2, ivy.pain: 0%, mine.on_board: true}
---
title: An impossible combat action is refused, though a timer would have put its taker out of the fight
pieces:
  ivy: {is: creature, side: 1, pain: 90%}
  jon: {is: creature, side: 2}
  charge: {is: SLAM, side: 1, due: 1}
  c4: {is: Mini C4 Charge, side: 3, owner: jon}
steps:
  - {do: attack, by: ivy, explosive: M18A1 Claymore, target: jon, refused: true}
  - {do: attack, by: ivy, explosive: M67, target: jon, side: 3, refused: true}
  - {do: attack, by: ivy, explosive: TS-50, target: jon, timer: 4, refused: true}
  - {do: trigger, by: ivy, explosive: c4, refused: true}
  - {do: shoot_mine, by: ivy, mine: c4, refused: true, expect: {ivy.pain: 90%, charge.on_board: true}}
  - {do: attack, by: ivy, explosive: M67, target: jon}
expect: {ivy.pain: 145%, jon.pain: 0%}
