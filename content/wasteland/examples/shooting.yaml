title: A shot adds Agility, the weapon's skill and any modifier, and must exceed Evasion
pieces:
  ada: {is: creature, at: [0, 0], agility: 2, small_guns: 3, big_guns: 6}
  bo: {is: creature, at: [9, 0], hp: 60, evasion: 14}
steps:
  - {do: shoot, by: ada, weapon: Pistol, target: ada, refused: true}
  - {do: shoot, by: ada, weapon: {damage: 7}, target: bo, dice: {attack: 9}, expect: {shoot.total: 14, bo.hp: 60, ada.ap: 5}}
  - {do: shoot, by: ada, weapon: {damage: 7, skill: big_guns}, target: bo, modifier: -1, dice: {attack: 8}, expect: {shoot.total: 15}}
  - {do: shoot, by: ada, weapon: Pistol, target: bo, refused: true}
expect: {bo.hp: 53}
---
title: The hit location table, at both ends of each row
pieces:
  ada: {is: creature, at: [0, 0], small_guns: 10}
  bo: {is: creature, at: [9, 0], hp: 60}
steps:
  - {do: shoot, by: ada, weapon: &gun {damage: 1, ap: 0}, target: bo, dice: {location: 1}, expect: {hit.limb: right_leg}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {location: 3}, expect: {hit.limb: right_leg}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {location: 4}, expect: {hit.limb: left_leg}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {location: 6}, expect: {hit.limb: left_leg}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {location: 7}, expect: {hit.limb: right_arm}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {location: 9}, expect: {hit.limb: right_arm}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {location: 10}, expect: {hit.limb: left_arm}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {location: 12}, expect: {hit.limb: left_arm}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {location: 13}, expect: {hit.limb: torso}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {location: 18}, expect: {hit.limb: torso}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {location: 19}, expect: {hit.limb: head}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {location: 20}, expect: {hit.limb: head}}
---
title: A hit loses the limb's DT and then DR; up to Evasion + 10 it is Glancing, and the limb takes half
description: (16 - 4) x 80% is 9.6, so 9 hit points each time.
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60, evasion: 8, dt: {physical: {head: 4, torso: 9}, energy: 9}, dr: 20%, cripple_threshold: 13}
steps:
  - do: shoot
    by: ada
    weapon: {damage: 16}
    target: bo
    dice: {attack: 18, location: 19}
    expect: {bo.hp: 51, bo.limb_damage.head: 4, bo has Crippled: false}
  - {do: shoot, by: ada, weapon: {damage: 16}, target: bo, dice: {attack: 19, location: 19}}
expect: {bo.hp: 42, bo.limb_damage.head: 13, bo has Crippled(head): true}
---
title: Cover adds 2 or 4 to Evasion, and takes the shots that it turns
pieces:
  ada: {is: creature, at: [0, 0]}
  croucher: {is: creature, at: [9, 0], hp: 60, evasion: 10}
  hider: {is: creature, at: [0, 9], hp: 60, evasion: 10}
  low: {is: cover, at: [8, 0], hardness: 3, durability: 30}
  high: {is: cover, at: [0, 8], grade: full, hardness: 5, durability: 30}
steps:
  - {do: shoot, by: ada, weapon: &gun {damage: 8, ap: 1}, target: croucher, dice: {attack: 10}, expect: {low.durability: 30}}
  - {do: shoot, by: ada, weapon: *gun, target: croucher, dice: {attack: 12}, expect: {croucher.hp: 60, low.durability: 25}}
  - {do: shoot, by: ada, weapon: *gun, target: croucher, dice: {attack: 13}}
  - {do: shoot, by: ada, weapon: *gun, target: hider, dice: {attack: 14}, expect: {hider.hp: 60}}
  - {do: shoot, by: ada, weapon: *gun, target: hider, dice: {attack: 15}}
expect: {croucher.hp: 52, hider.hp: 52, low.durability: 25, high.durability: 27}
---
title: Creature Cover gives a narrow hit to the first creature standing in the way
pieces:
  ada: {is: creature, at: [0, 0]}
  boss: {is: creature, at: [9, 0], hp: 60, evasion: 10}
  second: {is: creature, at: [8, 0], hp: 60}
  guard: {is: creature, at: [7, 0], hp: 60}
  crawler: {is: creature, at: [3, 0], hp: 60, conditions: [Prone]}
  fallen: {is: creature, at: [2, 0], hp: 0}
steps:
  - {do: shoot, by: ada, weapon: &gun {damage: 8, ap: 1}, target: boss, dice: {attack: 10}, expect: {guard.hp: 60}}
  - {do: shoot, by: ada, weapon: *gun, target: boss, dice: {attack: 12}, expect: {guard.hp: 52, boss.hp: 60}}
  - {do: shoot, by: ada, weapon: *gun, target: boss, dice: {attack: 13}}
expect: {boss.hp: 52, guard.hp: 52, second.hp: 60, crawler.hp: 60, fallen.hp: 0}
---
title: Cover that a shot brings to 0 durability is destroyed, and turns no more shots
description: 12 beats Evasion 10, but not with 2 for half cover. The crate takes 8 less its Hardness of 3, which is all its 5.
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60, evasion: 10}
  crate: {is: cover, at: [8, 0], hardness: 3, durability: 5}
steps:
  - {do: shoot, by: ada, weapon: &gun {damage: 8, ap: 1}, target: bo, dice: {attack: 12}, expect: {crate.durability: 0, bo.hp: 60}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {attack: 12}}
expect: {bo.hp: 52}
