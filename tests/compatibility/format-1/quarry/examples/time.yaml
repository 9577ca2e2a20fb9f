title: Fuses, triggers and chains
pieces:
  ann: {is: Mole, at: [0, 0], grit: 20}
  bob: {is: digger, at: [5, 0], grit: 20, marks: [Muffled]}
steps:
  - {do: lay, by: ann, charge: Squib, at: [5, 1], fuse: 5, name: slow, expect: {rounds_left(slow): 5}}
  - {do: lay, by: ann, charge: Plain Squib, at: [0, 1], fuse: 9, name: dud}
  - {do: disarm, by: ann, charge: dud}
  - {do: lay, by: ann, charge: {power: 6}, at: [4, 0]}
  - {do: end_turn, times: 2, expect: {bob.grit: 20}}
  - {do: wait, dice: {power: 4}}
expect:
  bob.grit: 15
  ann.grit: 20
  slow.on_board: false
  dud.on_board: true
  count(ann.bag): 1
  ann.turns_taken: 2
  bob.rounds_seen: 2
---
title: Durations
pieces:
  ann: {is: digger, at: [0, 0]}
  bob: {is: digger, at: [1, 0]}
steps:
  - {do: flare, by: ann}
  - {do: dig, by: ann, ore: Tin, refused: true}
  - {do: end_turn, expect: {ann has Dazzled: false, ann has Stained(Tin): true}}
  - {do: end_round, expect: {ann has Stained: false, ann has Sore: true, count(every charge): 1}}
  - {do: wash, by: ann, expect: {ann has Sore: false, ann.notes_taken: [1, 3]}}
  - do: end_round
expect: {count(every charge): 0, ann.load: 2.5}
