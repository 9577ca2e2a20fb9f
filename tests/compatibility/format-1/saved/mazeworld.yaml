# The seed gives an attack of 4 and 4, a d8 of 7, fractures on 11 and 10, and two shards: on 3 for 2, and on 2 for 7.
title: An inaccurate hit with shrapnel
format: 1
packs: [mazeworld]
seed: 2026
pieces:
  ada: {is: creature, side: 1}
  bo: {is: creature, side: 2}
steps:
  - {do: attack, by: ada, explosive: {pain: 40%, ldv: 10, tags: [Fragmentation 1d2]}, target: bo}
expect:
  bo.pain: 78%
  bo.limb_damage.upper_body: 18
  bo.limb_damage.lower_body: 13
  bo.fractures.left_foot: 1
  bo.fractures.right_foot: 1
