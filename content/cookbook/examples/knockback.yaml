title: A Thumper Grenade throws creatures back, but not through a wall
pieces:
  ada: {is: creature, at: [0, 0], hp: 50}
  flung: {is: creature, at: [10, 1], hp: 50}
  pinned: {is: creature, at: [11, 0], hp: 50}
  unhurt: {is: creature, at: [10, -1], hp: 50, dt: {physical: 20}}
  wall: {is: Concrete Wall, at: [13, 0]}
steps:
  - {do: throw, by: ada, explosive: Thumper Grenade, at: [10, 0], dice: {attack: 20}}
  - {do: wait, dice: {damage: [2, 2, 2]}}
expect:
  flung.hp: 40         # 6 + 4
  flung.at: [10, 4]    # all three tiles
  pinned.at: [12, 0]   # one tile, and then the wall
  unhurt.at: [10, -1]
