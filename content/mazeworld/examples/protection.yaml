title: Plain cover or a plain shield turns Target damage into splash, shrapnel and all
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  hider: {is: creature, side: 2, cover: plain}
  officer: {is: creature, side: 3, shield: plain}
steps:
  - {do: attack, by: ivy, explosive: &frag {pain: 12%, ldv: 20, tags: [Fragmentation 1]}, target: hider,
     dice: &dice {attack: [6, 3], shard_part: 1, shard_damage: 4}}
  - {do: attack, by: jon, explosive: *frag, target: officer, dice: *dice}
expect:
  hider.pain: 37%
  hider.limb_damage.upper_body: 0
  hider.limb_damage.head: 3
  officer.pain: 37%
  officer.limb_damage.upper_body: 0
---
title: Plain cover or a plain shield is enough against a localized explosion
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  hider: {is: creature, side: 2, cover: plain}
  officer: {is: Riot Officer, side: 2}
steps:
  - {do: attack, by: ivy, explosive: {is: FRAG-12, tags: [Incendiary]}, target: hider, dice: {attack: [6, 3]}}
  - {do: attack, by: jon, explosive: FRAG-12, target: officer, dice: {attack: [6, 3]}}
expect: {hider.pain: 0%, hider has On_Fire: false, officer.pain: 0%, officer.limb_damage.head: 0}
---
title: Blast-resistant cover and shields, and special shields, stop the blast and every effect
pieces:
  ivy: {is: creature, side: 1}
  bunker: {is: creature, side: 2, cover: blast_resistant}
  sapper: {is: creature, side: 2, shield: blast_resistant}
  maiden: {is: Shrine Maiden, side: 2}
steps:
  - {do: attack, by: ivy, explosive: {pain: 80%, tags: [Fragmentation 3, Incendiary, Flashbang]}, target: bunker,
     dice: {attack: [6, 3]}}
expect:
  bunker.pain + sapper.pain + maiden.pain: 0%
  bunker.limb_damage.upper_body: 0
  any(one has On_Fire or one has Blind for one in every creature): false
  maiden.shield_hp: 20
---
title: A special shield loses BED as the target, holds for the blow that breaks it, and is then gone
pieces:
  ivy: {is: creature, side: 1}
  jon: {is: creature, side: 1}
  kit: {is: creature, side: 1}
  maiden: {is: Shrine Maiden, side: 2}
steps:
  - {do: attack, by: ivy, explosive: &bomb {pain: 45%, ldv: 10}, target: maiden, dice: {attack: [6, 3], damage: 4},
     expect: {maiden.shield_hp: 6, maiden.pain: 0%}}
  - {do: attack, by: jon, explosive: *bomb, target: maiden, dice: {attack: [6, 3], damage: 8},
     expect: {maiden.shield_hp: 0, maiden.pain: 0%, maiden.limb_damage.head: 0}}
  - {do: attack, by: kit, explosive: *bomb, target: maiden, dice: {attack: [6, 3], damage: 1}}
expect: {maiden.pain: 45%, maiden.limb_damage.upper_body: 11}
---
title: A bouncing round ignores all cover and physical shields, but not a special shield
pieces:
  ivy: {is: creature, side: 1}
  dug_in: {is: creature, side: 2, cover: blast_resistant, shield: plain}
  sapper: {is: creature, side: 2, shield: blast_resistant}
  maiden: {is: Shrine Maiden, side: 2}
steps:
  - {do: attack, by: ivy, explosive: {pain: 22%, tags: [Bouncing]}, target: dug_in, dice: {attack: [6, 3], damage: 3}}
expect: {dug_in.pain: 22%, dug_in.limb_damage.lower_body: 3, sapper.pain: 22%, maiden.pain: 0%}
