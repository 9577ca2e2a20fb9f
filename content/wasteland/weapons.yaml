# Samples: the rulebook gives the Flamethrower's tags and a shotgun's 3 AP, and no other statistics.
weapon:
  Pistol:
    description: Quick, and better than nothing.
    damage: 1d8+2
    ap: 3
  Hunting Rifle:
    description: One careful shot.
    damage: 2d8+2
    ap: 5
  Laser Rifle:
    description: Finds the gaps in armour made for bullets.
    damage: 2d6+2
    damage_type: energy
    tags: [Accuracy 1]
  Shotgun:
    description: What it does depends on the shell.
    damage: 2d8+3
    ap: 3
    tags: [Shotgun]
  Combat Shotgun:
    is: Shotgun
    description: Heavier, and slower to bring round.
    damage: 3d8+2
    ap: 4
  Flamethrower:
    description: Five bursts to a tank.
    damage: 2d6+1
    damage_type: energy
    skill: big_guns
    ap: 5
    fuel: 2
    tank: 10
    tags: [Cone 15, Burn 3]
