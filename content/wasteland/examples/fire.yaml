title: A burning creature loses hit points as each turn starts, 1 fewer each time
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60, dt: {energy: 9}}
steps:
  - {do: shoot, by: ada, weapon: {tags: [Burn 3]}, target: bo}
  - {do: end_turn, expect: {bo.hp: 57}}
  - {do: end_turn, expect: {bo.hp: 57}}
  - {do: end_round, times: 4}
expect: {bo.hp: 54, bo has Burn: false}
---
title: A burning object wears down each round, until its cover is gone
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60, evasion: 10}
  crate: {is: cover, at: [3, 0], durability: 7, flammable: true}
  aside: {is: Wooden Crate, at: [3, 2]}
steps:
  - {do: spray, by: ada, weapon: &torch {tags: [Cone 4, Burn 3]}, facing: east}
  - {do: end_round, times: 2, expect: {crate.durability: 1}}
  - {do: shoot, by: ada, weapon: Pistol, target: bo, dice: {attack: 1}, expect: {shoot.evasion: 12}}
  - {do: end_round, expect: {crate.durability: 0, crate has Burn: false}}
  - {do: shoot, by: ada, weapon: Pistol, target: bo, dice: {attack: 1}, expect: {shoot.evasion: 10}}
  - {do: spray, by: ada, weapon: *torch, facing: east}
expect: {crate has Burn: false, aside.durability: 15}
---
title: A burning tile hurts whoever enters it or starts a turn on it
pieces:
  ada: {is: creature, at: [0, 0], hp: 60}
  runner: {is: creature, at: [3, 3], hp: 60}
  loiterer: {is: creature, at: [3, -3], hp: 60}
  brush: {is: Dry Brush, at: [3, 0]}
steps:
  - {do: spray, by: ada, weapon: {tags: [Cone 4, Burn 2]}, facing: east}
  - do: end_turn
  - {do: move, by: runner, to: [3, -2], expect: {runner.hp: 58}}
  - do: end_turn
  - {do: move, by: loiterer, to: [3, 0], expect: {loiterer.hp: 58}}
  - {do: end_round, times: 6}  # The brush lasts three rounds, so two more of the loiterer's turns start in it.
expect: {ada.hp: 60, runner.hp: 58, loiterer.hp: 54}
---
title: A blast that levels a burning object puts out its tile
pieces:
  ada: {is: creature, at: [0, 0], hp: 60, agility: 4}
  brush: {is: Dry Brush, at: [3, 0], conditions: [Burn 2]}
steps:
  - {do: throw, by: ada, explosive: {damage: 9, tags: [Impact]}, at: [3, 0], dice: {attack: 17}}
  - {do: move, by: ada, to: [3, 0]}
expect: {ada.hp: 60}
