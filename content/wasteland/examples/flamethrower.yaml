title: A flamethrower down a hall
description: One raider is caught in the open, one is half hidden by a crate that catches fire, and one is safe behind concrete.
seed: 7
inputs: {weapon: Flamethrower}
pieces:
  ada: {is: Wastelander, at: [0, 2], team: players, big_guns: 5}
  brick: {is: Raider, at: [4, 3]}
  crow: {is: Raider, at: [8, 2]}
  dog: {is: Raider, at: [10, 1]}
  crate: {is: Wooden Crate, at: [7, 2]}
  wall: {is: Concrete Wall, at: [9, 1]}
steps:
  - {do: spray, by: ada, weapon: $weapon, facing: east}
  - do: end_round
ask: [brick.hp, crow.hp]
expect:
  dog.hp: 30
  crate.durability: 12
