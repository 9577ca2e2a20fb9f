title: A mod changes a constant
pieces:
  ann: {is: potter, at: [0, 0]}
  bo: {is: potter, at: [1, 0]}
steps: [{do: smash, by: ann, target: bo, pot: Jug, dice: {shards: [6, 6, 6]}}]
expect: {bo.hp: 5}
