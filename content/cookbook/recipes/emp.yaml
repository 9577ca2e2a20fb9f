explosive:
  EMP Grenade:
    description: Safe to drop at your own feet, unless they are metal.
    damage: 6d6+6
    radius: 3
    damage_type: energy
    tags: [EMP]
