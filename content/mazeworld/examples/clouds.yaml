title: How long each cloud lasts on a success
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  kit: {is: creature, side: 1}
  lee: {is: creature, side: 1}
  mia: {is: creature, side: 1}
steps:
  - {do: attack, by: ivy, explosive: Smoke Grenade, side: 2, dice: &hit {attack: [3, 4]}, expect: {release.turns: 3}}
  - {do: attack, by: jon, explosive: Mini Smoke Grenade, side: 3, dice: *hit, expect: {release.turns: 2}}
  - {do: attack, by: kit, explosive: Tear Gas Grenade, side: 2, dice: *hit, expect: {release.turns: 3}}
  - {do: attack, by: lee, explosive: Mini Tear Gas Grenade, side: 3, dice: *hit, expect: {release.turns: 2}}
  - {do: attack, by: mia, explosive: Chlorine Gas Grenade, side: 4, dice: *hit, expect: {release.turns: 4}}
  - {do: end_round, expect: {count(every cloud): 5, "gases_on(3) == [Smoke, Tear_Gas]": true}}
  - {do: end_round, expect: {count(every cloud): 3}}
  - {do: end_round, expect: {count(every cloud): 1}}
  - {do: end_round, expect: {count(every cloud): 0}}
---
title: A critical success doubles a cloud's life, a failure leaves one turn, and a critical failure a dud
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  kit: {is: creature, side: 1}
  doubled: {is: creature, side: 2}
  brief: {is: creature, side: 3}
  spared: {is: creature, side: 4}
steps:
  - {do: attack, by: ivy, explosive: Chlorine Gas Grenade, side: 2, dice: {attack: [6, 6]}}
  - {do: attack, by: jon, explosive: Tear Gas Grenade, side: 3, dice: {attack: [2, 2]}}
  - {do: attack, by: kit, explosive: Tear Gas Grenade, side: 4, name: canister, dice: {attack: [1, 1]}}
  - do: wait
expect: {doubled.pain: 72%, brief.pain: 7%, spared.pain: 0%, canister.state: dud}
---
title: Tear gas hurts whoever is inside as a round ends, whatever their sensitivity or cover, unless masked
pieces:
  ivy: {is: creature, side: 1}
  tender: {is: creature, side: 2, sensitivity: 300%, cover: blast_resistant}
  masked: {is: Commando, side: 2}
  quick: {is: creature, side: 2}
steps:
  - {do: attack, by: ivy, explosive: Tear Gas Grenade, side: 2, dice: {attack: [6, 3]}, expect: {tender.pain: 0%}}
  - {do: move, by: quick, to: 4}
  - {do: end_round, times: 2}
  - {do: move, by: ivy, to: 2}
  - do: wait
expect: {tender.pain: 21%, tender.limb_damage.head: 0, masked.pain: 0%, quick.pain: 0%, ivy.pain: 7%}
---
title: Chlorine also harms a random part each turn
pieces:
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  masked: {is: Commando, side: 2}
steps:
  - {do: attack, by: ivy, explosive: Chlorine Gas Grenade, side: 2, dice: {attack: [6, 3]}}
  - {do: wait, dice: {gas_part: [1, 7, 1, 10]}}
expect: {rook.pain: 36%, rook.limb_damage.head: 4, rook.limb_damage.right_leg: 2, rook.limb_damage.left_foot: 2, masked.pain: 0%}
---
title: Each gas raises the FT of those inside, and a mask helps against all but smoke
pieces:
  smoke: {is: cloud, gas: Smoke, side: 1}
  tears: {is: cloud, gas: Tear Gas, side: 2}
  poison: {is: cloud, gas: Chlorine, side: 3}
  ivy: {is: creature, side: 1, traits: [Gas Immunity]}
  jon: {is: creature, side: 2}
  kit: {is: creature, side: 3}
  lee: {is: creature, side: 3, traits: [Gas Immunity]}
steps:
  - {do: attack, by: ivy, explosive: M67, side: 4, dice: &ten {attack: [5, 5]}, expect: {attack.ft: 8, attack.ir: 2}}
  - {do: attack, by: jon, explosive: M67, side: 4, dice: *ten, expect: {attack.ft: 7}}
  - {do: attack, by: kit, explosive: M67, side: 4, dice: *ten, expect: {attack.ft: 8}}
  - {do: attack, by: lee, explosive: M67, side: 4, dice: *ten, expect: {attack.ft: 6}}
---
title: Smoke widens the IR of those who aim in from outside, and is harmless
pieces:
  smoke: {is: cloud, gas: Smoke, side: 2, turns: 1}
  ivy: {is: creature, side: 1}
  rook: {is: creature, side: 2, cover: plain}
  wren: {is: creature, side: 2, cover: blast_resistant}
steps:
  - {do: attack, by: ivy, explosive: &bomb {pain: 10%}, target: rook, dice: {attack: [4, 6]},
     expect: {attack.ft: 6, attack.ir: 4, rook.pain: 7%}}
  - {do: attack, by: wren, explosive: *bomb, target: rook, dice: {attack: [5, 6]}, expect: {attack.ir: 2, rook.pain: 17%}}
  - do: end_round
  - {do: attack, by: ivy, explosive: *bomb, target: rook, dice: {attack: [4, 6]}}
expect: {rook.pain: 27%, wren.pain: 0%}
---
title: Two clouds of one gas do not stack, but different gases do
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  rook: {is: creature, side: 2}
  poison: {is: cloud, gas: Chlorine, side: 2, turns: 1}
steps:
  - {do: attack, by: ivy, explosive: Tear Gas Grenade, side: 2, dice: {attack: [6, 3]}}
  - {do: attack, by: jon, explosive: Mini Tear Gas Grenade, side: 2, dice: {attack: [6, 3]}}
  - {do: attack, by: rook, explosive: M67, side: 4, dice: {attack: [6, 5]}, expect: {attack.ft: 9}}
  - do: wait
expect: {rook.pain: 30%}
---
title: Escape needs an Agility check, except in smoke
pieces:
  smoke: {is: cloud, gas: Smoke, side: 1}
  tears: {is: cloud, gas: Tear Gas, side: 2}
  hidden: {is: creature, side: 1, agility: -9}
  slow: {is: creature, side: 2, agility: 1}
  quick: {is: creature, side: 2, agility: 2}
steps:
  - {do: escape, by: hidden}
  - {do: escape, by: slow, dice: {check: [2, 4]}}
  - {do: escape, by: quick, dice: {check: [2, 4]}}
expect: {hidden.on_board: false, slow.on_board: true, quick.on_board: false}
---
title: A mod adds a gas with an entry and a tag
content:
  gas:
    Mustard Gas: {pain: 4%, filtered: false}
rules: |
  tag Mustard { in burst { run release(explosive, Mustard_Gas, 5) } }
pieces:
  ivy: {is: creature, side: 1}
  masked: {is: Commando, side: 2}
steps:
  - {do: attack, by: ivy, explosive: {explosion: none, tags: [Mustard]}, side: 2, dice: {attack: [6, 3]}}
  - do: wait
expect: {masked.pain: 20%}
---
title: A cloud that the GM adds counts the round under way
pieces:
  rook: {is: creature, side: 2}
steps:
  - {do: add, name: leak, piece: {is: cloud, gas: Tear Gas, side: 2, turns: 2}}
  - {do: end_round, times: 4}
expect: {rook.pain: 14%}
