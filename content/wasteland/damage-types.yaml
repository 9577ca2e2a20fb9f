damage_type:
  physical:
    description: Bullets, shrapnel and the shock of a blast.
  energy:
    description: Fire, lasers and plasma.
    resisted_by: energy_resistance
