title: A Proximity Mine lets its planter leave, and catches a runner in mid-stride
pieces:
  ada: {is: creature, at: [4, 1], hp: 50}
  wary: {is: creature, at: [0, -3], hp: 50}
  runner: {is: creature, at: [0, -2], hp: 50}
steps:
  - {do: plant, by: ada, explosive: Proximity Mine, at: [4, 0], name: mine}
  - {do: move, by: ada, to: [4, 4]}
  - do: end_turn
  # Passing at 3 m is safe.
  - {do: move, by: wary, to: [8, -3], expect: {mine.on_board: true}}
  - do: end_turn
  # This run starts and ends out of reach, but passes at 2 m. Knowing of the mine does not help.
  - {do: spot, by: runner, explosive: mine, dice: {attack: 20}}
  - {do: move, by: runner, to: [7, -2], dice: {damage: [3, 3, 3, 3]}}
expect:
  runner.hp: 34   # 12 + 4
  ada.hp: 50
  wary.hp: 50
  mine.on_board: false
