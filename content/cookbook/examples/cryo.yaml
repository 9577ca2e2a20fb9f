title: A Cryo Grenade ignores ordinary armour, and slows its victim for two turns
pieces:
  ada: {is: creature, at: [0, 0], hp: 50}
  raider: {is: creature, at: [10, 1], hp: 50, dt: {physical: 6, energy: 6}}
  yeti: {is: creature, at: [10, -1], hp: 50, dt: {cold: 10}}
steps:
  - {do: throw, by: ada, explosive: Cryo Grenade, at: [10, 0], dice: {attack: 20}}
  - {do: wait, dice: {damage: [3, 3]}, expect: {raider.hp: 40, yeti.hp: 50, yeti has Chilled: false}}
  # It is now the raider's first turn since the blast. Three tiles cost 6 AP, not 3.
  - {do: move, by: raider, to: [13, 1], expect: {move.cost: 6}}
  - {do: end_turn, times: 3}
  - {do: move, by: raider, to: [16, 1], expect: {move.cost: 6}}
  - {do: end_turn, times: 3}
  - {do: move, by: raider, to: [19, 1], expect: {move.cost: 3}}
