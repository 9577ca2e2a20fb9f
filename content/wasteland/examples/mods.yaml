title: A perk that widens blast_radius widens the blast and the standing watch alike
rules: |
  perk "Big Bang" { in blast_radius { add 1 to radius } }
pieces:
  ada: {is: creature, at: [0, 0], explosives: 7, perks: [Big Bang]}
  bo: {is: creature, at: [15, 0], hp: 50}
steps:
  - {do: throw, by: ada, explosive: {damage: 20, radius: 2, tags: [Fragmentation]}, at: [9, 0], name: frag, dice: {attack: 16}}
  - {do: watch, by: ada, explosive: frag, expect: {sum(count(blast_area(live)) for live in every explosive): 81}}
  - do: end_turn
  - {do: move, by: bo, to: [14, 0], expect: {bo.hp: 50}}
  - {do: move, by: bo, to: [13, 0], expect: {detonate.radius: 4}}
expect: {bo.hp: 40}
---
title: A change to radius in detonate shows only when it goes off
rules: |
  tag Unstable { in detonate { add roll d4 to radius } }
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [13, 0], hp: 50}
steps:
  - do: throw
    by: ada
    explosive: {damage: 20, radius: 1, tags: [Unstable]}
    at: [9, 0]
    name: frag
    dice: {attack: 16}
    expect: {sum(count(blast_area(live)) for live in every explosive): 9}
  - {do: wait, dice: {radius: 3}}
expect: {bo.hp: 30}
---
title: Taking more off harm than there is heals nobody, and mends no cover
rules: |
  rule Padded {
    in blast { subtract 9 from harm }
    in batter { subtract 9 from harm }
    in hit { subtract 9 from harm }
    in spread { subtract 9 from harm }
    in hit_cover { subtract 9 from harm }
    in scorch { subtract 9 from harm }
    in bleed { subtract 9 from harm }
    in burn_down { subtract 9 from harm }
  }
pieces:
  ada: {is: creature, at: [0, 0], agility: 10}
  bo: {is: creature, at: [9, 0], hp: 50, evasion: 14, limb_damage: 5, conditions: [Burn 2, Bleed 2]}
  crate: {is: cover, at: [8, 0], durability: 20, conditions: [Burn 2]}
steps:
  - {do: throw, by: ada, explosive: {damage: 4, radius: 1, tags: [Impact]}, at: [9, 0], dice: {attack: 16}}
  - {do: shoot, by: ada, weapon: {damage: 4}, ammo: Buckshot, target: bo, dice: {attack: 16, location: 13, spread_location: 19}}
  - {do: shoot, by: ada, weapon: {damage: 4}, target: bo, dice: {attack: 5}, expect: {hit_cover.harm: -5}}
  - do: end_round
expect: {bo.hp: 50, bo.limb_damage.torso: 5, bo.limb_damage.head: 5, crate.durability: 20}
---
title: Half cover that a rule grants hides the torso and legs, as a low wall would
rules: |
  perk "Low Profile" { in blast as target { raise cover_grade to half } }
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [5, 0], hp: 50, perks: [Low Profile], dt: {physical: {head: 12}}}
steps:
  - {do: throw, by: ada, explosive: {damage: 20, radius: 1, tags: [Impact]}, at: [5, 0], dice: {attack: 16}}
expect: {bo.hp: 34}
---
title: A rule changes a constant, wherever it is used
rules: |
  rule "Deep Dive" { set ducked_share to 25% }
  rule "Easier Throws" { set base_difficulty to 12 }
pieces:
  ada: {is: creature, at: [0, 0]}
  early: {is: creature, at: [9, 1], hp: 60, perks: ["Duck and Cover!"]}
  late: {is: creature, at: [9, -1], hp: 60, perks: ["Duck and Cover!"]}
steps:
  - {do: throw, by: ada, explosive: {damage: 20, radius: 1}, at: [9, 0], dice: {attack: 13}, expect: {throw.scatter: 0}}
  - {do: duck, by: early}
  - {do: wait, answers: {late.duck_now: true}}
expect: {early.hp: 55, late.hp: 55}
