title: The target takes Pain and limb damage, its Side takes Pain alone, and other Sides nothing
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 3, armor_class: A5}
  wren: {is: creature, side: 3, sensitivity: 150%}
  far: {is: creature, side: 4}
steps:
  - {do: attack, by: ivy, explosive: {pain: 35%, ldv: 3}, target: rook, dice: {attack: [6, 3], damage: 7, fracture: 9}}
expect:
  # Armor Class changes nothing. BED 10: 10 to the trunk, 5 to a limb, and 2.5, so 3, to the rest.
  rook.pain: 35%
  rook.limb_damage.upper_body: 10
  rook.limb_damage.lower_body: 10
  rook.limb_damage.right_arm: 5
  rook.limb_damage.left_leg: 5
  rook.limb_damage.head: 3
  rook.limb_damage.left_hand: 3
  rook.limb_damage.left_foot: 3
  rook.fractures.right_hand: 1
  wren.pain: 53%
  wren.limb_damage.upper_body: 0
  far.pain: 0%
  ivy.pain: 0%
  count(every explosive): 0
---
title: Aimed at a Side, a grenade deals only splash, to its thrower too
pieces:
  ivy: {is: creature, side: 2}
  rook: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: {pain: 25%}, side: 2, dice: {attack: [6, 3]}}
expect: {ivy.pain: 25%, rook.pain: 25%, rook.limb_damage.upper_body: 0}
---
title: Each full 6 points of BED is a fracture; the rulebook's Type 86P makes two with 13
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  kit: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  wren: {is: creature, side: 3}
  lark: {is: creature, side: 4}
steps:
  - {do: attack, by: ivy, explosive: Type 86P, target: rook, dice: {attack: [6, 3], damage: 8, fracture: [4, 4]}}
  - {do: attack, by: jon, explosive: {ldv: 5}, target: wren, dice: {attack: [6, 3], damage: 6}}
  - {do: attack, by: kit, explosive: {ldv: 1}, target: lark, dice: {attack: [6, 3], damage: 4}}
expect:
  rook.fractures.left_arm: 2
  sum(rook.fractures[part] for part in every part): 2
  sum(wren.fractures[part] for part in every part): 1
  sum(lark.fractures[part] for part in every part): 0
---
title: An LDV may be dice, which follow the d8, and BED is never below 0
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  kit: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  wren: {is: creature, side: 3, limb_damage: {upper_body: 5}}
  lark: {is: creature, side: 4}
steps:
  - {do: attack, by: ivy, explosive: {ldv: 2d4+1}, target: rook, dice: {attack: [6, 3], damage: [8, 1, 4]}}
  - {do: attack, by: jon, explosive: {ldv: -3}, target: wren, dice: {attack: [6, 3], damage: 1}}
  - {do: attack, by: kit, explosive: {ldv: 1d12}, target: lark, dice: {attack: [6, 3], damage: [2, 12]}}
expect: {rook.limb_damage.upper_body: 14, wren.limb_damage.upper_body: 5, lark.limb_damage.upper_body: 14}
---
title: A localized explosion hits one part in full, the others for a quarter, and nobody else
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  wren: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: FRAG-12, target: rook, part: tail, refused: true}
  - {do: attack, by: ivy, explosive: M67, target: rook, part: head, refused: true}
  - do: attack
    by: ivy
    explosive: FRAG-12
    target: rook
    part: right_foot
    dice: {attack: [6, 3], damage: 5, fracture: 1}
    expect:
      rook.pain: 35%
      rook.limb_damage.right_foot: 9
      rook.limb_damage.upper_body: 2
      rook.limb_damage.left_arm: 2
      rook.fractures.head: 1
      wren.pain: 0%
  - {do: attack, by: jon, explosive: XPL Arrow, target: wren, dice: {attack: [6, 3], damage: 1, part: 5},
     note: "With no part named, it strikes a random one."}
expect: {wren.limb_damage.right_arm: 4, wren.limb_damage.head: 1}
---
title: Another body has its own parts, for the blast and for a fracture
pieces:
  ivy: {is: creature, side: 1}
  dog: {is: Guard Dog, side: 2}
steps:
  - {do: attack, by: ivy, explosive: {pain: 20%}, target: dog, dice: {attack: [6, 3], damage: 8, fracture: 12}}
expect:
  dog.pain: 25%
  dog.limb_damage.left_foreleg: 4
  dog.limb_damage.tail: 2
  dog.limb_damage.left_arm: 0
  dog.fractures.tail: 1
---
title: A mod adds a body plan with entries alone
content:
  part:
    coils: {group: lower_body, leg: true}
  body:
    Serpent: {parts: [head, coils]}
pieces:
  snake: {is: creature, side: 1, body: Serpent}
  mine: {is: explosive, side: 2, mode: pressure}
steps:
  - {do: move, by: snake, to: 2, dice: {damage: 8, fracture: 2}}
expect: {snake.limb_damage.coils: 8, snake.limb_damage.head: 2, snake.fractures.coils: 1}
