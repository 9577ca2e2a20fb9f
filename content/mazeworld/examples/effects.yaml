title: Shards are rolled for each creature, and an inaccurate hit does not weaken them
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2, armor_class: A3}
  wren: {is: creature, side: 2, armor_class: C2, sensitivity: 50%}
steps:
  - do: attack
    by: ivy
    explosive: {pain: 20%, tags: [Fragmentation 1d3]}
    side: 2
    dice:
      attack: [2, 5]
      rook.shards: 3
      rook.shard_part: [6, 6, 11]
      rook.shard_damage: [8, 3, 1]
      wren.shards: 2
      wren.shard_part: [1, 8]
      wren.shard_damage: [5, 7]
expect:
  # 14 and three of 13; then 7 and two of 11.5, each rounded to 12.
  rook.pain: 53%
  wren.pain: 31%
  rook.limb_damage.left_leg: 9
  rook.limb_damage.right_foot: 0
  wren.limb_damage.head: 4
  wren.limb_damage.left_hand: 6
  rook.fractures.left_leg: 0
---
title: A shard's Pain for each Armor Class
pieces:
  ivy: {is: creature, side: 1}
  shirt: {is: creature, side: 2, armor_class: C1}
  coat: {is: creature, side: 2, armor_class: C2}
  one: {is: creature, side: 2, armor_class: A1}
  two: {is: creature, side: 2, armor_class: A2}
  three: {is: creature, side: 2, armor_class: A3}
  four: {is: creature, side: 2, armor_class: A4}
  five: {is: creature, side: 2, armor_class: A5}
steps:
  - {do: attack, by: ivy, explosive: {tags: [Fragmentation 1]}, side: 2, dice: {attack: [6, 3]}}
expect: {shirt.pain: 25%, coat.pain: 23%, one.pain: 20%, two.pain: 16%, three.pain: 13%, four.pain: 6%, five.pain: 2%}
---
title: A critical M67 multiplies every shard too, as in the rulebook
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2, armor_class: A3}
steps:
  - {do: attack, by: ivy, explosive: M67, side: 2, dice: {attack: [6, 6], shards: 2, shard_part: [1, 2], shard_damage: [4, 7]}}
# 67.5 and two of 19.5, each rounded.
expect: {rook.pain: 108%, rook.limb_damage.head: 5, rook.limb_damage.upper_body: 9}
---
title: Fire catches unless the part is covered or the creature is immune, and a Molotov does not explode
pieces:
  ivy: {is: creature, side: 1}
  bare: {is: creature, side: 2, cover: plain}
  lucky: {is: creature, side: 2, fire_retardant: [upper_body]}
  unlucky: {is: creature, side: 2, fire_retardant: [upper_body]}
  imp: {is: creature, side: 2, traits: [Fire Immunity]}
steps:
  - {do: attack, by: ivy, explosive: {is: Molotov Cocktail, pain: 10%}, target: unlucky,
     dice: {attack: [6, 3], lucky.fire_part: 2, unlucky.fire_part: 3}}
expect:
  bare has On_Fire: true
  lucky has On_Fire: false
  unlucky has On_Fire: true
  imp has On_Fire: false
  unlucky.pain: 0%
  unlucky.limb_damage.upper_body: 0
---
title: An HE-I grenade both hurts and burns
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: HE-I Grenade, side: 2, dice: {attack: [6, 3]}}
expect: {rook.pain: 35%, rook has On_Fire: true}
---
title: A flash blinds for two turns, or four with night vision, even on an inaccurate hit
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  owl: {is: Commando, side: 2}
steps:
  - {do: attack, by: ivy, explosive: Flashbang Grenade, side: 2, dice: {attack: [3, 4]}, expect: {ivy has Blind: false}}
  - {do: end_round, expect: {rook has Blind: true}}
  - {do: end_round, expect: {rook has Blind: false}}
  - {do: end_round, expect: {owl has Blind: true}}
  - {do: end_round, expect: {owl has Blind: false}}
---
title: A critical flash doubles both, to four turns and eight
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  owl: {is: Commando, side: 2}
steps:
  - {do: attack, by: ivy, explosive: Flashbang Grenade, target: rook, dice: {attack: [6, 6]}, expect: {rook.pain: 0%}}
  - {do: end_round, times: 3, expect: {rook has Blind: true}}
  - {do: end_round, expect: {rook has Blind: false}}
  - {do: end_round, times: 3, expect: {owl has Blind: true}}
  - {do: end_round, expect: {owl has Blind: false}}
---
title: A failed flashbang blinds nobody, and a fumbled one is a dud
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: Flashbang Grenade, side: 2, dice: {attack: [2, 3]}}
  - {do: attack, by: jon, explosive: Flashbang Grenade, side: 2, name: flash, dice: {attack: [1, 1]}}
expect: {rook has Blind: false, flash.state: dud}
---
title: The GM may let a flash or gas grenade bruise its target, on a critical success alone
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  rook: {is: creature, side: 2, sensitivity: 200%}
steps:
  - {do: attack, by: ivy, explosive: Flashbang Grenade, target: rook, bruise: 3%, dice: {attack: [6, 5]}, expect: {rook.pain: 0%}}
  - {do: attack, by: jon, explosive: Smoke Grenade, target: rook, bruise: 3%, dice: {attack: [6, 6]}}
expect: {rook.pain: 6%}
---
title: If the step gives no bruise, the GM is asked on a critical success, and with no answer deals none
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  rook: {is: creature, side: 2, sensitivity: 200%}
steps:
  - {do: attack, by: ivy, explosive: Flashbang Grenade, target: rook, dice: {attack: [6, 6]}, expect: {rook.pain: 0%}}
  # 50% is no small amount, and is not on offer.
  - {do: attack, by: jon, explosive: Smoke Grenade, target: rook, dice: {attack: [6, 6]}, answers: {bruising: 50%}, refused: true}
  - {do: attack, by: jon, explosive: Smoke Grenade, target: rook, dice: {attack: [6, 6]}, answers: {bruising: 5%}}
expect: {rook.pain: 10%}   # 5%, at a sensitivity of 200%
