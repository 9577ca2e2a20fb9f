title: Ground Zero adds its number to a blast within 1 m
variants: [Ground Zero 6]
pieces:
  ada: {is: creature, at: [0, 0], hp: 50}
  near: {is: creature, at: [10, 1], hp: 50}
  far: {is: creature, at: [10, 2], hp: 50}
steps:
  - {do: throw, by: ada, explosive: Frag Grenade, at: [10, 0], dice: {attack: 20}}
  - do: wait
ask: [near.hp, far.hp]
mean:
  near.hp: 24   # 4d6+6 averages 20, and 6 more
  far.hp: 30
