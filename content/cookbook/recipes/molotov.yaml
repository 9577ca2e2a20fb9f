explosive:
  Molotov:
    description: It breaks where it lands. The fire is worse than the flash.
    damage: 1d6+2
    radius: 1
    damage_type: energy
    tags: [Impact, Incendiary, Spills Fire]   # the first two are wasteland's
