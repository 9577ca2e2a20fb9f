# Any creature can now have a DT against it, as in `dt: {cold: 5}`.
damage_type:
  cold:
    description: Frost and liquid gas.
    resisted_by: energy_resistance   # which of a cover's two numbers stands against it

explosive:
  Cryo Grenade:
    description: Ordinary armour is no help against it.
    damage: 2d6+4
    radius: 2
    damage_type: cold
    tags: [Cryo]
