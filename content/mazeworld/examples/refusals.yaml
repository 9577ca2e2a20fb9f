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
---
title: A mine that someone has picked up cannot be shot, and the attempt takes no turn
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  taken: {is: TS-50, side: 2, state: safe}
  lying: {is: TS-50, side: 3}
steps:
  - {do: pick_up, by: rook, explosive: taken}
  - {do: shoot_mine, by: ivy, mine: taken, refused: true}
  - {do: shoot_mine, by: ivy, mine: lying, dice: {attack: [3, 4]}}   # 7 beats FT 6
expect: {taken.on_board: true, lying.on_board: false}
---
title: A charge that lies on no Side cannot be fired until the GM puts it on one
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  charge: {is: explosive, pain: 40%, mode: command, owner: ivy, target: rook}
steps:
  - {do: trigger, by: ivy, explosive: charge, refused: true, expect: {charge.on_board: true, rook.pain: 0%}}
  - {do: set, values: {charge.side: 2}}
  - {do: trigger, by: ivy, explosive: charge}
expect: {charge.on_board: false, rook.pain: 40%}
---
title: A mod's free shot skips the checks before the turn, and still cannot hit a carried mine
rules: |
  action snap_shot(attacker: creature, mine: explosive) { run shoot_mine(attacker, mine) }
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  taken: {is: TS-50, state: safe, carrier: rook}
  lying: {is: TS-50, side: 3}
steps:
  - {do: snap_shot, by: ivy, mine: taken, refused: true}
  - {do: snap_shot, by: ivy, mine: lying, dice: {attack: [3, 4]}}
expect: {taken.on_board: true, lying.on_board: false}
---
title: A mod cannot release a cloud from a grenade that is being carried
rules: |
  action vent(user: creature, canister: explosive) { run release(canister, Smoke, 3) }
pieces:
  ivy: {is: creature, side: 1}
  held: {is: Smoke Grenade, state: safe, carrier: ivy}
  lying: {is: Smoke Grenade, state: safe, side: 1}
steps:
  - {do: vent, by: ivy, canister: held, refused: true, expect: {count(every cloud): 0}}
  - {do: vent, by: ivy, canister: lying}
expect: {count(every cloud): 1, first(every cloud).side: 1}
