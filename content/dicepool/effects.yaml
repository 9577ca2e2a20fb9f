# Samples: the rulebook gives no statistics.
effect:
  Frag Grenade:
    description: The standard by which the others are judged.
    shape: blast
    diameter: 6
    damage: 10
    bonus_dice: 3
    penetration: 1
    falloff: 2
  Concussion Grenade:
    description: Weaker, but as strong at its edge as at its centre.
    shape: blast
    diameter: 4
    damage: 7
    bonus_dice: 2
  Rocket:
    description: Goes through armour, and arms itself only on a true flight.
    shape: blast
    diameter: 4
    damage: 14
    bonus_dice: 4
    penetration: 4
    falloff: 3
    range: 30
    skill: marksmanship
    tags: [Fail Safe]
  Demolition Charge:
    description: It does more for someone who knows where to put it.
    shape: blast
    diameter: 10
    damage: 16
    bonus_dice: 6
    penetration: 3
    falloff: 3
    range: 2
    skill: demolitions
    tags: [Hits Add Damage]
  Mine:
    description: A small charge at ankle height.
    shape: blast
    diameter: 3
    damage: 9
    bonus_dice: 2
    falloff: 3
    range: 2
    skill: demolitions
    tags: [Strikes legs]
  Flamethrower:
    description: A fan of fire that thins as it spreads.
    shape: cone
    length: 8
    width: 4
    damage: 10
    bonus_dice: 3
    falloff: 1
    skill: marksmanship
  Cutting Laser:
    description: A thin line that armour hardly slows.
    shape: beam
    length: 15
    width: 1
    damage: 7
    bonus_dice: 2
    penetration: 5
    range: 20
    skill: marksmanship
  Lightning Bolt:
    description: A broad and fickle stroke.
    shape: beam
    length: 12
    width: 2
    damage: 5
    bonus_dice: 8
    penetration: 2
    skill: sorcery
