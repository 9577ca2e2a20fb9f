title: FT or less misses, the next two are inaccurate, and anything higher hits
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: &bomb {pain: 10%}, side: 2, dice: {attack: [5, 1]},
     expect: {rook.pain: 0%, count(every explosive): 0}}
  - do: end_round
  - {do: attack, by: ivy, explosive: *bomb, side: 2, dice: {attack: [5, 2]}, expect: {rook.pain: 7%}}
  - do: end_round
  - {do: attack, by: ivy, explosive: *bomb, side: 2, dice: {attack: [5, 3]}, expect: {rook.pain: 14%}}
  - do: end_round
  - {do: attack, by: ivy, explosive: *bomb, side: 2, dice: {attack: [5, 4]}, expect: {rook.pain: 24%}}
  - do: end_round
  - {do: attack, by: ivy, explosive: *bomb, side: 2, dice: {attack: [5, 6]}, expect: {rook.pain: 34%}}
---
title: An inaccurate hit deals 0.7, and BED is rounded before it is shared out or breaks a bone
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  wren: {is: creature, side: 2, sensitivity: 50%}
steps:
  - {do: attack, by: ivy, explosive: {pain: 35%}, target: rook, dice: {attack: [3, 4], damage: 8, fracture: 2}}
expect:
  # 24.5% is 25%, and 12.25% is 12%: Pain is rounded once. BED is 5.6, so 6.
  rook.pain: 25%
  wren.pain: 12%
  rook.limb_damage.upper_body: 6
  rook.limb_damage.head: 2
  rook.fractures.upper_body: 1
---
title: A critical success multiplies Pain, splash and BED
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  wren: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: {pain: 25%}, target: rook, dice: {attack: [6, 6], damage: 5, fracture: 1}}
expect: {rook.pain: 38%, wren.pain: 38%, rook.limb_damage.lower_body: 8, rook.fractures.head: 1}
---
title: A mod adds a row to the table of critical effects
content:
  critical_effect:
    Devastating: {multiplier: 300%}
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: {pain: 10%}, side: 2, dice: {attack: [6, 6], critical: 2}}
expect: {rook.pain: 30%}
---
title: Pain, skill and the GM's modifier move FT, which stays within 3 to 10
pieces:
  sore: {is: creature, side: 1, pain: 39%}
  hurt: {is: creature, side: 1, pain: 40%}
  worse: {is: creature, side: 1, pain: 69%}
  worst: {is: creature, side: 1, pain: 70%}
  pitcher: {is: creature, side: 1, skills: {Thrown Weapons: 2}}
  gunner: {is: creature, side: 1, skills: {Thrown Weapons: 2, Ranged Weapons: 1}}
  ace: {is: creature, side: 1, ft: 1}
  oaf: {is: creature, side: 1, ft: 14}
steps:
  - {do: attack, by: sore, explosive: M67, side: 2, dice: &ten {attack: [5, 5]}, expect: {attack.ft: 6}}
  - {do: attack, by: hurt, explosive: M67, side: 2, dice: *ten, expect: {attack.ft: 7}}
  - {do: attack, by: worse, explosive: M67, side: 2, dice: *ten, expect: {attack.ft: 7}}
  - {do: attack, by: worst, explosive: M67, side: 2, dice: *ten, expect: {attack.ft: 8}}
  - {do: attack, by: pitcher, explosive: M67, side: 2, dice: *ten, expect: {attack.ft: 4}}
  - {do: attack, by: gunner, explosive: Rocket, side: 2, ft_modifier: 3, dice: *ten, expect: {attack.ft: 8}}
  - {do: attack, by: ace, explosive: M67, side: 2, dice: {attack: [1, 2]}, expect: {attack.ft: 3, attack.result: failure}}
  - {do: attack, by: oaf, explosive: M67, side: 2, dice: {attack: [6, 6]},
     expect: {attack.ft: 10, attack.result: critical_success}}
---
title: A critical failure leaves a dud, but not of a Molotov or in a launcher that jams
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  kit: {is: creature, side: 1}
  lee: {is: creature, side: 1}
  rook: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: Molotov Cocktail, target: rook, dice: &fumble {attack: [1, 1]}}
  - {do: attack, by: jon, explosive: VOG-25P, target: rook, dice: *fumble, expect: {count(every explosive): 0}}
  - {do: attack, by: kit, explosive: M67, target: rook, name: grenade, dice: *fumble}
  - {do: attack, by: lee, explosive: {is: VOG-25P, failure_type: dud}, target: rook, name: shell, dice: *fumble}
expect: {grenade.state: dud, grenade.side: 2, shell.state: dud, rook.pain: 0%, rook has On_Fire: false}
---
title: A gas bottle that only misses still leaks for a turn; a gas round that jams does not
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  wren: {is: creature, side: 3}
steps:
  - {do: attack, by: ivy, explosive: {is: Tear Gas Grenade, failure_type: miss}, side: 2, dice: {attack: [1, 1]}}
  - {do: attack, by: jon, explosive: {is: Tear Gas Grenade, failure_type: jam}, side: 3, dice: {attack: [1, 1]}}
  - do: wait
expect: {rook.pain: 7%, wren.pain: 0%}
---
title: Each creature acts once a round, and not at all from 100% Pain
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2, pain: 99%}
  wren: {is: creature, side: 2, pain: 100%}
steps:
  - {do: attack, by: ivy, explosive: M67, refused: true}
  - {do: attack, by: ivy, explosive: M67, target: rook, side: 3, refused: true}
  - {do: move, by: ivy, to: 1, refused: true}
  - {do: move, by: ivy, to: 5, refused: true}
  - {do: move, by: ivy, to: 3}
  - {do: attack, by: ivy, explosive: M67, side: 4, refused: true}
  - {do: move, by: rook, to: 1}
  - {do: move, by: wren, to: 1, refused: true}
  - do: end_round
  - {do: move, by: ivy, to: 4}
expect: {ivy.side: 4, rook.side: 1}
