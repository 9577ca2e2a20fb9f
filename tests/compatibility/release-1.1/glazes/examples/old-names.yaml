title: An entry and a variant answer to their former names
variants: [Soft Clay]
pieces:
  ann: {is: potter, at: [0, 0]}
  bo: {is: potter, at: [1, 0]}
steps: [{do: smash, by: ann, target: bo, pot: Mug, dice: {shards: [1, 1, 1, 2]}}]
expect: {bo.hp: 30, bo.stamina: 2}
