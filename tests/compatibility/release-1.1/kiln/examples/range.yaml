title: One pot at one potter
inputs: {pot: Cup, hp: 30}
pieces:
  ann: {is: potter, at: [0, 0]}
  bo: {is: potter, at: [3, 0], hp: $hp}
steps: [{do: smash, by: ann, target: bo, pot: $pot}]
ask: {Harm: hp - bo.hp}
mean: {hp - bo.hp: 15869/1296}
