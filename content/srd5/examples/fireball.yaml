title: A Fireball in the crypt
description: One roll of damage, and a save for everyone. Try `--set slot=5`, `--set spell=Shatter` or another `--seed`.
seed: 5
inputs: {spell: Fireball, slot: 3}
pieces:
  mage: {is: Mage, at: [0, 4]}
  goblin: {is: Goblin, at: [9, 2]}
  dretch: {is: Dretch, at: [12, 4]}
  mummy: {is: Mummy, at: [10, 5]}
  assassin: {is: Assassin, at: [11, 6]}
  imp: {is: Imp, at: [7, 6]}
  tomb: {is: Low Wall, at: [11, 4]}
steps:
  - {do: cast, by: mage, spell: $spell, slot: $slot, at: [9, 4]}
ask:
  Goblin drops: goblin.hp == 0
  Dretch drops: dretch.hp == 0
  Mummy drops: mummy.hp == 0
  Assassin unhurt: assassin.hp == at_start(assassin.hp)
chance:
  assassin.hp == 78: 13/20   # Evasion spares her on a save, and 8 or more, with 6 added, meets DC 14
