title: A critical hit and sensitivity multiply each shard, which is rounded on its own
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2, armor_class: A3, sensitivity: 150%}
steps:
  - do: attack
    by: ivy
    explosive: {pain: 11%, ldv: 2, tags: [Fragmentation 2]}
    target: rook
    dice: {attack: [6, 6], damage: 5, fracture: 1, shard_part: [4, 4], shard_damage: [2, 4]}
# Pain is 24.75 for the blast and 29.25 for each shard. The arm takes half of BED 11, and then 1.5 and 4.5.
expect: {rook.pain: 83%, rook.limb_damage.upper_body: 11, rook.limb_damage.left_arm: 13}
---
title: The Pain of a charge that is due spoils the attack that it comes before
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: {pain: 40%, mode: timed}, timer: 1, target: rook, dice: {attack: [5, 5]}}
  - do: end_round
  - {do: attack, by: rook, explosive: M67, target: ivy, dice: {attack: [3, 4]}, expect: {attack.ft: 7}}
expect: {rook.pain: 40%, ivy.pain: 0%}
---
title: Two timers that are due together make one race
pieces:
  rook: {is: creature, side: 2}
  one: {is: explosive, mode: timed, pain: 20%, side: 2, due: 1}
  two: {is: explosive, mode: timed, pain: 20%, side: 2, due: 1}
steps:
  - {do: move, by: rook, to: 3}
  - do: wait
chance: {rook.pain == 40%: 1/2, rook.pain == 0%: 1/2}
