title: A Molotov leaves ground that burns whoever stays or crosses
pieces:
  ada: {is: creature, at: [0, 0], hp: 50}
  stayer: {is: creature, at: [10, 0], hp: 50}
  runner: {is: creature, at: [7, 1], hp: 50}
steps:
  - {do: throw, by: ada, explosive: Molotov, at: [10, 0], dice: {attack: 20, damage: 4}, expect: {stayer.hp: 44}}
  - {do: end_turn, expect: {stayer.hp: 41}}
  - do: end_turn
  - {do: move, by: runner, to: [13, 1]}
expect:
  runner.hp: 41   # three burning tiles, at 3 each
  count(every flames): 9
---
title: The flames stop at a wall, and die after three rounds
pieces:
  ada: {is: creature, at: [0, 0], hp: 50}
  wall: {is: Concrete Wall, at: [11, 0]}
steps:
  - do: throw
    by: ada
    explosive: {is: Molotov, radius: 2}
    at: [10, 0]
    dice: {attack: 20}
    expect:
      count(every flames at [8, 0]): 1
      count(every flames at [11, 0]): 0
      count(every flames at [12, 0]): 0
  - {do: end_round, times: 2, expect: {count(every flames) > 0: true}}
  - {do: end_round, expect: {count(every flames): 0}}
