explosive:
  Proximity Mine:
    description: Plant it, and walk away at once.
    damage: 4d6+4
    radius: 2
    tags: [Proximity 2]
