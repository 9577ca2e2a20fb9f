title: One damage roll hits everyone in the radius in full, and a sixth goes to each limb
description: The rulebook's figure. 24 damage is 4 to each limb, with no Glancing.
pieces:
  ada: {is: creature, at: [0, 0], hp: 60}
  centre: {is: creature, at: [9, 0], hp: 60}
  corner: {is: creature, at: [11, -2], hp: 20}
  outside: {is: creature, at: [9, 3], hp: 60}
steps:
  - {do: throw, by: ada, explosive: {damage: 2d10+9, radius: 2}, at: [9, 0], dice: {attack: 17}}
  - {do: wait, dice: {damage: [7, 8]}}
expect:
  centre.hp: 36
  corner.hp: -4
  outside.hp: 60
  "all(corner.limb_damage[limb] == 4 for limb in Limb)": true
  count(every explosive): 0
---
title: Average DT, in the rulebook's three examples
pieces:
  ada: {is: creature, at: [0, 0], agility: 14}
  uniform: {is: creature, at: [9, 0], hp: 60, dt: {physical: 4}, dr: 20%}
  partial: {is: creature, at: [0, 9], hp: 60, dt: {physical: {torso: 3}}}
  mixed: {is: creature, at: [9, 9], hp: 60, dt: {physical: {head: 4, torso: 3, left_leg: 2, right_leg: 2}}}
steps:
  - {do: throw, by: ada, explosive: {damage: 30, tags: [Impact]}, at: [9, 0], dice: {attack: 17}, expect: {blast.armor: 4}}
  - {do: throw, by: ada, explosive: {damage: 18, tags: [Impact]}, at: [0, 9], dice: {attack: 17}, expect: {blast.armor: 0}}
  - {do: throw, by: ada, explosive: {damage: 16, tags: [Impact]}, at: [9, 9], dice: {attack: 17}, expect: {blast.armor: 1}}
expect:
  uniform.hp: 40
  uniform.limb_damage.torso: 3
  partial.hp: 42
  partial.limb_damage.head: 3
  mixed.hp: 45
  mixed.limb_damage.right_arm: 2
---
title: Only DT of the blast's own type counts; it comes before DR, and can stop it all
pieces:
  ada: {is: creature, at: [0, 0]}
  plated: {is: creature, at: [9, 1], hp: 60, dt: {physical: 15}}
  insulated: {is: creature, at: [9, -1], hp: 60, dt: {energy: 25}}
  both: {is: creature, at: [10, 0], hp: 60, dt: {energy: 10}, dr: 70%}
steps:
  - {do: throw, by: ada, explosive: {damage: 20, radius: 1, damage_type: energy, tags: [Impact]}, at: [9, 0], dice: {attack: 17}}
expect: {plated.hp: 40, insulated.hp: 60, both.hp: 57}
---
title: A limb is Crippled when its damage reaches its threshold
pieces:
  ada: {is: creature, at: [0, 0], agility: 4}
  bo: {is: creature, at: [9, 0], hp: 60, cripple_threshold: {head: 3, left_leg: 6, torso: 7}}
steps:
  - do: throw
    by: ada
    explosive: &bomb {damage: 20, tags: [Impact]}
    at: [9, 0]
    dice: {attack: 17}
    expect: {bo has Crippled(head): true, bo has Crippled(left_leg): false}
  - {do: throw, by: ada, explosive: *bomb, at: [9, 0], dice: {attack: 17}}
expect: {bo has Crippled(left_leg): true, bo has Crippled(torso): false, bo has Crippled(right_arm): false}
---
title: A blast sets off no other explosive
pieces:
  ada: {is: creature, at: [0, 0]}
  keg: {is: Dynamite, at: [9, 1]}
steps:
  - {do: throw, by: ada, explosive: Impact Grenade, at: [9, 0], dice: {attack: 17}}
expect: {keg.on_board: true}
---
title: Fragmentation reaches 1 m farther, at half, against cover too
pieces:
  ada: {is: creature, at: [0, 0]}
  inside: {is: creature, at: [9, 1], hp: 60}
  edge: {is: creature, at: [11, -1], hp: 60}
  outside: {is: creature, at: [9, -3], hp: 60}
  crate: {is: cover, at: [7, 0], hardness: 2, durability: 30}
steps:
  - {do: throw, by: ada, explosive: {damage: 55, radius: 1, tags: [Fragmentation, Impact]}, at: [9, 0], dice: {attack: 17}}
expect: {inside.hp: 5, edge.hp: 33, outside.hp: 60, crate.durability: 5}
