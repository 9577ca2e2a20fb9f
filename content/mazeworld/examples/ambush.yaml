title: An ambush at the shrine gate
description: A Claymore stops the dog, a grenade reaches behind the crates, and tear gas covers the rest.
seed: 7
inputs: {grenade: M67}
pieces:
  ivy: {is: Contestant, side: 1}
  jon: {is: Commando, side: 1}
  dog: {is: Guard Dog, side: 3}
  bandit: {is: Bandit, side: 3, cover: plain}
  maiden: {is: Shrine Maiden, side: 3}
steps:
  - {do: plant, by: ivy, explosive: M18A1 Claymore, facing: 3, dice: {attack: [4, 5]}}
  - {do: rush, by: dog, target: ivy, dice: {damage: 2, part: 4, fracture: 4}}
  - {do: attack, by: jon, explosive: $grenade, target: bandit, dice: {attack: [3, 4]}}
  - do: end_round
  - {do: attack, by: ivy, explosive: SLAM, target: maiden, timer: 2, dice: {attack: [6, 4]}}
  - {do: attack, by: jon, explosive: Tear Gas Grenade, side: 3, dice: {attack: [5, 3]}}
  - do: end_round
expect:
  dog.pain: 94%
  dog.side: 1
  maiden.pain: 7%
ask: [bandit.pain]
