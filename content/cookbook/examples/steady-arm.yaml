title: Steady Arm keeps the better of two d20s, throwing and throwing back
pieces:
  ada: {is: creature, at: [0, 0], hp: 50, perks: [Steady Arm]}
  bo: {is: creature, at: [10, 1], hp: 50, perks: [Steady Arm]}
steps:
  - do: throw
    by: ada
    explosive: Frag Grenade
    at: [10, 0]
    name: frag
    dice: {attack: [4, 17]}
    expect: {throw.attack: 17, frag.at: [10, 0]}
  - do: end_turn
  - {do: throw_back, by: bo, explosive: frag, at: [1, 0], dice: {attack: [2, 18]}}
expect:
  frag.at: [1, 0]
