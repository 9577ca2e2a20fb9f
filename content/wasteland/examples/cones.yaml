title: A cone, with the rulebook's figures
description: 8 energy damage at +7. The totals are 22 against 11, 16 against 13 and 12 against 12.
pieces:
  ada: {is: creature, at: [0, 0], agility: 2, big_guns: 5}
  first: {is: creature, at: [1, 4], hp: 30, evasion: 11}
  second: {is: creature, at: [0, 7], hp: 30, evasion: 13, dt: {energy: 2}}
  third: {is: creature, at: [-1, 11], hp: 30, evasion: 12}
  crate: {is: Wooden Crate, at: [1, 13]}
steps:
  - do: spray
    by: ada
    weapon: Flamethrower
    facing: south
    dice: {damage: [3, 4], first.attack: 15, second.attack: 9, third.attack: 5, first.location: 16, second.location: 4}
expect:
  first.hp: 22
  first.limb_damage.torso: 8
  first has Burn(3): true
  second.hp: 24
  second.limb_damage.left_leg: 3
  second has Burn(3): true
  third.hp: 30
  third has Burn: false
  crate has Burn(3): true
  ada.ap: 4
---
title: The corridor is 3 wide, starts on the tile ahead, and ignores Creature Cover
pieces:
  ada: {is: creature, at: [0, 0], hp: 60}
  ahead: {is: creature, at: [-1, 0], hp: 60}
  behind_them: {is: creature, at: [-2, 0], hp: 60, evasion: 10}
  near_corner: {is: creature, at: [-1, 1], hp: 60}
  far_corner: {is: creature, at: [-4, -1], hp: 60}
  alongside: {is: creature, at: [0, 1], hp: 60}
  too_wide: {is: creature, at: [-3, 2], hp: 60}
  other_side: {is: creature, at: [-3, -2], hp: 60}
  too_far: {is: creature, at: [-5, 0], hp: 60}
steps:
  - {do: spray, by: ada, weapon: {damage: 6, tags: [Cone 4, Extra Damage 50%]}, facing: west, modifier: 1, dice: {behind_them.attack: 10}}
expect:
  ada.hp: 60
  ahead.hp: 51
  behind_them.hp: 51
  near_corner.hp: 51
  far_corner.hp: 51
  alongside.hp: 60
  too_wide.hp: 60
  other_side.hp: 60
  too_far.hp: 60
---
title: A cone faces any of eight ways
description: Each is sprayed once, and a different amount each time shows that only one cone reached it.
pieces:
  ada: {is: creature, at: [0, 0]}
  top: {is: creature, at: [0, -4]}
  top_right: {is: creature, at: [4, -4]}
  right: {is: creature, at: [4, 0]}
  bottom_right: {is: creature, at: [4, 3]}
  bottom: {is: creature, at: [0, 4]}
  bottom_left: {is: creature, at: [-3, 4]}
  left: {is: creature, at: [-4, 0]}
  top_left: {is: creature, at: [-3, -3]}
steps:
  - {do: spray, by: ada, weapon: {damage: 1, ap: 1, tags: [Cone 5]}, facing: north}
  - {do: spray, by: ada, weapon: {damage: 2, ap: 1, tags: [Cone 5]}, facing: northeast}
  - {do: spray, by: ada, weapon: {damage: 3, ap: 1, tags: [Cone 5]}, facing: east}
  - {do: spray, by: ada, weapon: {damage: 4, ap: 1, tags: [Cone 5]}, facing: southeast}
  - {do: spray, by: ada, weapon: {damage: 5, ap: 1, tags: [Cone 5]}, facing: south}
  - {do: spray, by: ada, weapon: {damage: 6, ap: 1, tags: [Cone 5]}, facing: southwest}
  - {do: spray, by: ada, weapon: {damage: 7, ap: 1, tags: [Cone 5]}, facing: west}
  - {do: spray, by: ada, weapon: {damage: 8, ap: 1, tags: [Cone 5]}, facing: northwest}
expect: {top.hp: -1, top_right.hp: -2, right.hp: -3, bottom_right.hp: -4, bottom.hp: -5, bottom_left.hp: -6, left.hp: -7, top_left.hp: -8}
---
title: A solid wall blocks a cone, and what is behind it does not burn
pieces:
  ada: {is: creature, at: [0, 0]}
  hider: {is: creature, at: [6, 0], hp: 60}
  in_view: {is: creature, at: [4, 1], hp: 60}
  wall: {is: cover, at: [5, 0], grade: full, energy_resistance: 1, durability: 30}
  crate: {is: Wooden Crate, at: [7, 0]}
steps:
  - {do: spray, by: ada, weapon: &torch {damage: 12, tags: [Cone 9, Burn 2]}, facing: east, expect: {hider.hp: 60, in_view.hp: 48, crate has Burn: false, wall has Burn: false}}
  - {do: set, values: {wall.durability: 0}}
  - {do: spray, by: ada, weapon: *torch, facing: east}
expect: {hider.hp: 48, crate has Burn: true}
---
title: Half cover, and full cover that can burn, weaken a cone by their Energy Resistance
pieces:
  ada: {is: creature, at: [0, 0]}
  croucher: {is: creature, at: [6, 0], hp: 60, evasion: 10}
  hider: {is: creature, at: [0, 6], hp: 60}
  snug: {is: creature, at: [-6, 0], hp: 60}
  low: {is: cover, at: [5, 0], hardness: 9, energy_resistance: 3, durability: 30}
  fence: {is: cover, at: [0, 5], grade: full, hardness: 9, energy_resistance: 2, durability: 30, flammable: true}
  bags: {is: cover, at: [-5, 0], energy_resistance: 12, durability: 30}
steps:
  - {do: spray, by: ada, weapon: &torch {damage: 12, ap: 1, tags: [Cone 9, Burn 2]}, facing: east, dice: {attack: 11}}
  - {do: spray, by: ada, weapon: *torch, facing: south}
  - {do: spray, by: ada, weapon: *torch, facing: west}
expect: {croucher.hp: 51, hider.hp: 52, fence has Burn: true, snug.hp: 60, snug has Burn: false}
---
title: Each weapon has its own tank, and a fresh one costs 4 AP
content:
  weapon:
    Blowtorch: {ap: 0, fuel: 3, tank: 5, tags: [Cone 2]}
pieces:
  ada: {is: creature, at: [0, 0], agility: 60}  # 38 AP
steps:
  - {do: refuel, by: ada, weapon: Flamethrower, refused: true}
  - &burst {do: spray, by: ada, weapon: Flamethrower, facing: east}
  - *burst
  - *burst
  - *burst
  - *burst
  - {do: spray, by: ada, weapon: Flamethrower, facing: east, refused: true}
  - {do: spray, by: ada, weapon: Blowtorch, facing: east}
  - {do: spray, by: ada, weapon: Blowtorch, facing: east, refused: true}
  - {do: refuel, by: ada, weapon: Flamethrower, expect: {ada.ap: 9}}
  - *burst
expect: {ada.ap: 4}
