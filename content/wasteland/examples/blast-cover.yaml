title: Half cover takes off R, full cover 2R, and each loses D - R once
pieces:
  ada: {is: creature, at: [0, 0]}
  croucher: {is: creature, at: [9, -2], hp: 60}
  hider: {is: creature, at: [9, 2], hp: 60}
  friend: {is: creature, at: [9, 3], hp: 60}
  bystander: {is: creature, at: [10, 0], hp: 60}
  low: {is: cover, at: [9, -1], grade: half, hardness: 7, durability: 50}
  high: {is: cover, at: [9, 1], grade: full, hardness: 7, durability: 50}
  beyond: {is: cover, at: [11, 0], grade: full, hardness: 30, durability: 50}
  distant: {is: cover, at: [13, 0], durability: 50}
steps:
  - {do: throw, by: ada, explosive: {damage: 26, radius: 3, tags: [Impact]}, at: [9, 0], dice: {attack: 17}}
expect:
  croucher.hp: 41
  hider.hp: 48
  friend.hp: 48
  bystander.hp: 34
  low.durability: 31
  high.durability: 31
  beyond.durability: 50
  distant.durability: 50
---
title: Behind half cover, only the bare limbs count for Average DT
description: The rulebook's figure is (4 + 1 + 1) / 3 = 2. Behind full cover all six count, and 15 / 6 is 2 as well, so the hider wears a heavier helmet.
pieces:
  ada: {is: creature, at: [0, 0]}
  croucher: {is: creature, at: [9, -2], hp: 60, dt: {physical: {head: 4, torso: 3, left_arm: 1, right_arm: 1, left_leg: 3, right_leg: 3}}}
  hider: {is: creature, at: [9, 2], hp: 60, dt: {physical: {head: 18}}}
  wader: {is: creature, at: [11, 0], hp: 60, dt: {physical: {head: 18, left_leg: 9}}}
  low: {is: cover, at: [9, -1], hardness: 4, durability: 50}
  high: {is: cover, at: [9, 1], grade: full, hardness: 4, durability: 50}
  kerb: {is: cover, at: [10, 0], hardness: 4, durability: 50, covers: [left_leg, right_leg]}
steps:
  - {do: throw, by: ada, explosive: {damage: 26, radius: 3, tags: [Impact]}, at: [9, 0], dice: {attack: 17}}
expect: {croucher.hp: 40, hider.hp: 45, wader.hp: 42}
---
title: Cover shields against the blast that destroys it, and then is rubble
pieces:
  ada: {is: creature, at: [0, 0], agility: 4}
  bo: {is: creature, at: [11, 0], hp: 60}
  door: {is: cover, at: [10, 0], grade: full, hardness: 3, durability: 8}
steps:
  - {do: throw, by: ada, explosive: &bomb {damage: 16, radius: 2, tags: [Impact]}, at: [9, 0], dice: {attack: 17}, expect: {bo.hp: 50}}
  - {do: throw, by: ada, explosive: *bomb, at: [9, 0], dice: {attack: 17}}
expect: {bo.hp: 34, door.durability: 0, door.on_board: true}
---
title: Of several covers on the line only the best shields, by grade and then resistance
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [13, 0], hp: 60}
  hard_but_low: {is: cover, at: [10, 0], grade: half, hardness: 20, durability: 99}
  best: {is: cover, at: [11, 0], grade: full, hardness: 4, durability: 99}
  soft: {is: cover, at: [12, 0], grade: full, hardness: 1, durability: 99}
steps:
  - {do: throw, by: ada, explosive: {damage: 26, radius: 4, tags: [Impact]}, at: [9, 0], dice: {attack: 17}}
expect: {bo.hp: 42}
---
title: A corner needs cover on both sides, and the weaker counts; brush and one's own tile are no cover
pieces:
  ada: {is: creature, at: [0, 0]}
  sealed: {is: creature, at: [8, -1], hp: 60}
  grazed: {is: creature, at: [8, 1], hp: 60}
  perched: {is: creature, at: [8, 0], hp: 60}
  west: {is: cover, at: [8, 0], grade: half, hardness: 6, durability: 99}
  north: {is: cover, at: [9, -1], grade: full, hardness: 8, durability: 99}
  brush: {is: Dry Brush, at: [9, 1]}
steps:
  - {do: throw, by: ada, explosive: {damage: 26, radius: 2, tags: [Impact]}, at: [9, 0], dice: {attack: 17}}
expect: {sealed.hp: 40, grazed.hp: 34, perched.hp: 34, brush.durability: 0}
---
title: An energy blast meets Energy Resistance, and so does an Incendiary one, whose type stays physical
pieces:
  ada: {is: creature, at: [0, 0], agility: 4}
  bo: {is: creature, at: [11, 0], hp: 60, dt: {physical: 3}}
  wall: {is: cover, at: [10, 0], grade: full, hardness: 9, energy_resistance: 1, durability: 60}
steps:
  - do: throw
    by: ada
    explosive: {damage: 20, radius: 2, damage_type: energy, tags: [Impact]}
    at: [9, 0]
    dice: {attack: 17}
    expect: {bo.hp: 42, wall.durability: 41}
  - {do: throw, by: ada, explosive: {damage: 20, radius: 2, tags: [Impact, Incendiary]}, at: [9, 0], dice: {attack: 17}}
expect: {bo.hp: 27, wall.durability: 22}
---
title: Shaped Charge, Concussive, and both together
description: Neither changes which limbs count, nor what the cover itself loses.
pieces:
  ada: {is: creature, at: [0, 0], agility: 14}
  croucher: {is: creature, at: [9, -2], hp: 100}
  hider: {is: creature, at: [9, 2], hp: 100, dt: {physical: {head: 6}}}
  low: {is: cover, at: [9, -1], grade: half, hardness: 6, durability: 100}
  high: {is: cover, at: [9, 1], grade: full, hardness: 6, durability: 100}
steps:
  - do: throw
    by: ada
    explosive: {damage: 20, radius: 2, tags: [Impact, Shaped Charge]}
    at: [9, 0]
    dice: {attack: 17}
    expect: {croucher.hp: 86, hider.hp: 87}
  - do: throw
    by: ada
    explosive: {damage: 20, radius: 2, tags: [Impact, Concussive]}
    at: [9, 0]
    dice: {attack: 17}
    expect: {croucher.hp: 66, hider.hp: 80}
  - {do: throw, by: ada, explosive: {damage: 20, radius: 2, tags: [Impact, Shaped Charge, Concussive]}, at: [9, 0], dice: {attack: 17}}
expect: {croucher.hp: 46, hider.hp: 61, low.durability: 58, high.durability: 58}
