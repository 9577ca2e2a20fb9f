damage_type:
  Acid: {}
  Bludgeoning: {}
  Cold: {}
  Fire: {}
  Force: {}
  Lightning: {}
  Necrotic: {}
  Piercing: {}
  Poison: {}
  Psychic: {}
  Radiant: {}
  Slashing: {}
  Thunder: {}

spell:
  Burning Hands: {level: 1, shape: cone, size: 15, damage: 3d6, upcast: 1d6, damage_type: Fire}
  Shatter: {level: 2, range: 60, size: 10, damage: 3d8, upcast: 1d8, damage_type: Thunder, save: constitution}
  Fireball: {level: 3, range: 150, size: 20, damage: 8d6, upcast: 1d6, damage_type: Fire, tags: [Around Corners]}
  Lightning Bolt: {level: 3, shape: line, size: 100, damage: 8d6, upcast: 1d6, damage_type: Lightning}
