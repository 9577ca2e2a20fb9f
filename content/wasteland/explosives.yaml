# Samples: the rulebook gives no statistics.
explosive:
  Frag Grenade:
    description: The standard by which the others are judged.
    damage: 4d6+6
    radius: 3
  Impact Grenade:
    description: A smaller charge that leaves no time to run.
    damage: 3d6+4
    radius: 2
    tags: [Impact]
  Concussion Grenade:
    description: Its pressure wave rolls over low walls.
    damage: 3d6+4
    radius: 3
    tags: [Concussive]
  Incendiary Grenade:
    description: Burns where a blast would only push.
    damage: 3d6+6
    radius: 2
    damage_type: energy
    tags: [Incendiary]
  Plasma Grenade:
    description: A tight ball of heat.
    damage: 6d6+8
    radius: 2
    damage_type: energy
  Nail Bomb:
    description: A tin of scrap round a stick of powder.
    damage: 3d6+2
    radius: 2
    tags: [Fragmentation]
  Pipe Bomb:
    description: Home-made, and as steady as its maker.
    damage: 2d10+2
    radius: 2
  Dynamite:
    description: A heavy charge on a long fuse.
    damage: 5d6+5
    radius: 3
    tags: [Delayed 1]
  Dynamite Bundle:
    is: Dynamite
    description: Several sticks, and a longer fuse to match.
    damage: 8d6+10
    radius: 4
    tags: {add: [Delayed 2]}
  Breaching Charge:
    description: Made to get at whoever is behind the wall.
    damage: 6d6+10
    radius: 2
    tags: [Shaped Charge]
  Satchel Charge:
    is: Breaching Charge
    description: Little shelter is any use against it.
    damage: 8d6+12
    radius: 3
    tags: {add: [Concussive, Delayed 1]}
  Frag Mine:
    description: Meant for planting.
    damage: 4d6+4
    radius: 1
    tags: [Fragmentation]
