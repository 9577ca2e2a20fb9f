# Samples: the rulebook gives no statistics.
creature:
  Wastelander:
    description: A traveller in mixed armour.
    hp: 40
    evasion: 12
    perception: 2
    agility: 2
    explosives: 2
    survival: 2
    small_guns: 3
    dt: {physical: {head: 4, torso: 3, left_leg: 2, right_leg: 2}}
    cripple_threshold: 15
  Raider:
    description: A leather chest piece and little else.
    hp: 30
    team: raiders
    evasion: 12
    agility: 1
    small_guns: 2
    dt: {physical: {torso: 3}}
    cripple_threshold: 10
  Trooper:
    description: Combat armour on every limb.
    hp: 45
    evasion: 13
    perception: 1
    agility: 2
    small_guns: 5
    dt: {physical: 4, energy: 2}
    dr: 20%
    cripple_threshold: 18
  Sentry Bot:
    description: Slow, and plated all over.
    hp: 70
    team: robots
    evasion: 8
    big_guns: 4
    dt: {physical: 8, energy: 3}
    features: [Robot]

cover:
  Wooden Crate: {grade: half, hardness: 2, energy_resistance: 1, durability: 15, flammable: true}
  Low Wall: {grade: half, hardness: 5, energy_resistance: 5, durability: 40}
  Sandbags: {grade: half, hardness: 8, energy_resistance: 6, durability: 30}
  Metal Barricade: {grade: full, hardness: 6, energy_resistance: 4, durability: 50}
  Concrete Wall: {grade: full, hardness: 10, energy_resistance: 10, durability: 100}
  Wooden Fence: {grade: full, hardness: 2, energy_resistance: 1, durability: 12, flammable: true}
  Leaking Car: {grade: half, hardness: 6, energy_resistance: 3, durability: 45, flammable: true}
  Dry Brush: {grade: none, durability: 6, flammable: true}
