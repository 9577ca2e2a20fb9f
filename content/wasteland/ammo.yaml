# The rulebook's six shotgun shells.
ammo:
  Buckshot:
    description: For groups at close range.
    tags: [Shotgun, Scatter, Spread 50%]
  Slug:
    description: For one target in armour.
    tags: [Shotgun, Extra Damage 50%, Accuracy 2, Piercing 2]
  Incendiary Shot:
    description: For groups with no armour.
    tags: [Shotgun, Scatter, Spread 50%, Burn 2]
  Flechette:
    description: For groups in light armour.
    tags: [Shotgun, Scatter, Spread 50%, Bleed 2, Piercing 1]
  Bean Bag:
    description: For taking them alive.
    tags: [Shotgun, Non-lethal, Knockback 1, Staggered]
  Dragon's Breath:
    description: For doorways and halls.
    tags: [Shotgun, Cone 5, Burn 3]
