title: Keywords are usable as names
packs: [toy]
rules: |
  piece place { from: int = 1, to: int = 2, when: int = 3, group: int = 4, then: int = 5 }
  pipeline add(set: int, in: int, give: place) {
    total = set + in
    roll = total + give.from
    if = roll + give.to
    when = give.when + give.then
    group = give.group + when
    run = if + group
  }
  rule rule { in add { add 1 to total; add set to roll when in > 0 } }
pieces: {p: {is: place}}
expect: {"add(10, 20, p)": 56}
---
title: A word that starts like a keyword or like dice is one word
packs: [toy]
rules: |
  pipeline words(d6x: int, total: int) { android = d6x + total; order = android; notable = order }
pieces: {a: {is: unit}, b: {is: unit}}
expect: {"words(1, 2)": 3}
---
title: A statement runs on after an operator or a comma, and before a joining word or a sign
packs: [toy]
rules: |
  rule Long {
    in strike {
      add 1 +
        2 to harm
        when damage >
          3
        and damage < 30
        or false
        group long
      more = if damage > 99
        then 0
        else bonus
        otherwise max(1,
          4)
      most = more
        + 100
        - 50
        * 2
      add most to harm
    }
  }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 17}}
---
title: A row may start with a negative number
packs: [toy]
rules: |
  table sign(n: int): int
  {
    0: 0
    -1: 1
    -5 to -2: 2
    -6 or less: 3
    else: 4
  }
pieces: {a: {is: unit}, b: {is: unit}}
expect: {"[sign(0), sign(-1), sign(-3), sign(-9)]": [0, 1, 2, 3]}
---
title: Characters pasted from a document read as the plain ones
packs: [toy]
rules: |
  perk “Dragon’s Breath” {
    “Pasted from a word processor.”
    in strike as attacker { add 2 × 3 − 8 ÷ 4 – 1 to harm when damage ≥ 10 and damage ≤ 10 and damage ≠ 3 }
    in strike as attacker {	multiply harm by 200 % }
  }
pieces: {a: {is: unit, perks: ["Dragon's Breath"]}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 26}}
---
title: Names match whatever their case, spaces, hyphens and underscores
packs: [toy]
rules: |
  PERK "Pétard Master" { in Strike as Attacker { add Damage to HARM when Target.HP > 0 and (attacker has pétard_master) == True } }
pieces: {a: {is: unit, perks: [PÉTARD-master]}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 20}}
---
title: Comments, descriptions and stages change nothing
packs: [toy]
rules: |
  pipeline staged(n: int) {  # a comment with a " and a {
    "What it is, with a # in it."
    stage one { "What x is."; x = n + 1 }
    stage two {
      y = x * 2  # another
    }
  }
pieces: {a: {is: unit}, b: {is: unit}}
expect: {staged(1): 4}
