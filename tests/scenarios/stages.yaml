# Stages that are replaced or shared, and values that stand elsewhere than at a pipeline's top.
title: A variant replaces a stage's values and effects, and modifiers on them still apply
packs: [toy]
rules: &hit |
  action hit(who: unit, target: unit) {
    stage force { swing = roll d4; harm = swing + 10 }
    felt = 2 * harm
    stage apply { target.hp -= felt }
    target.log += harm
  }
  perk Strong { in hit as who { add 100 to harm } }
  variant Flat { in hit { replace stage force { harm = 3 } } }
pieces: {a: {is: unit}, b: {is: unit, perks: [Strong]}, c: {is: unit, hp: 1000}}
variants: [Flat]
steps:
  - {do: hit, by: a, target: c, expect: {c.hp: 994}}
  - {do: hit, by: b, target: c, expect: {c.hp: 788, c.log: [3, 103]}}
---
title: A replacement with a condition leaves the usual stage to everyone else, dice and all
packs: [toy]
rules: |
  action hit(who: unit, target: unit) {
    stage force { harm = roll d4; who.log += 1 }
    target.hp -= harm
  }
  perk Wild { in hit as who { replace stage force when target.level > 0 { luck = roll d2; harm = 10 * luck; who.log += 2 } } }
pieces: {a: {is: unit, perks: [Wild]}, low: {is: unit}, top: {is: unit, level: 1}}
steps:
  - {do: hit, by: a, target: low, expect: {a.log: [1]}}
  - {do: hit, by: a, target: top, expect: {a.log: [1, 2]}}
mean: {low.hp: 97.5, top.hp: 85}
chance: {top.hp == 80 and low.hp == 99: 1/8}
---
title: Of two replacements, the one that overrides is taken
packs: [toy]
rules: |
  action hit(who: unit) { stage apply { who.hp -= 1 } }
  variant Two { in hit { replace stage apply { who.hp -= 2 } } }
  variant Three { in hit { replace stage apply overrides Two { who.hp -= 3 } } }
variants: [Three, Two]
pieces: {a: {is: unit}}
steps: [{do: hit, by: a, expect: {a.hp: 97}}]
---
title: A replaced stage keeps its forbids, and the replacement may add its own
packs: [toy]
rules: |
  action hit(who: unit, n: int) { stage pay { cost = n; forbid "Too dear." when cost > 5; who.hp -= cost } }
  variant Double { in hit { replace stage pay { cost = 2 * n; forbid "Too cheap." when cost == 0; who.hp -= cost } } }
variants: [Double]
pieces: {a: {is: unit}}
steps:
  - {do: hit, by: a, n: 3, refused: true}
  - {do: hit, by: a, n: 0, refused: true}
  - {do: hit, by: a, n: 2, expect: {a.hp: 96}}
---
title: A shared stage's values are hooks of each pipeline that uses it
packs: [toy]
rules: |
  shared stage pay(who: unit, cost: int) {
    paid = cost
    forbid "{who} cannot pay {paid}." when who.hp < paid
    who.hp -= paid
  }
  action walk(walker: unit) { stage pay(walker, 10); walker.log += paid }
  action leap(who: unit) { cost = 60; stage pay() }
  perk Light { in walk { subtract 3 from paid } }
pieces: {a: {is: unit, perks: [Light]}}
steps:
  - {do: walk, by: a, expect: {a.hp: 93, a.log: [7], walk.paid: 7}}
  - {do: leap, by: a, expect: {a.hp: 33}}
  - {do: leap, by: a, refused: true}
---
title: A modifier changes a parameter for all that read it
packs: [toy]
rules: |
  action hit(who: unit, n: int) { twice = 2 * n; who.log += [n, twice] }
  perk More { in hit { add 1 to n; multiply n by 2 } }
pieces: {a: {is: unit, perks: [More]}, b: {is: unit}}
steps:
  - {do: hit, by: a, n: 4, expect: {a.log: [10, 20]}}
  - {do: hit, by: b, n: 4, expect: {b.log: [4, 8]}}
---
title: A value in a loop is worked out on each pass, and one in a branch only if it is taken
packs: [toy]
rules: |
  action spray(who: unit) {
    for other in every unit where other != who {
      harm = roll d2
      other.hp -= harm
      other.log += harm
    }
    if who.level > 0 {
      recoil = roll d6
      who.hp -= recoil
    }
  }
pieces: {a: {is: unit}, b: {is: unit}, c: {is: unit}}
steps: [{do: spray, by: a}]
chance: {b.hp == c.hp: 1/2, "b.hp + b.log[1] == 100": 1, a.hp == 100: 1}
---
title: A value in a loop or a branch takes given dice by its name
packs: [toy]
rules: |
  action spray(who: unit) {
    for n in 1 to 2 { harm = n * roll d6; who.log += harm }
    if who.level == 0 { recoil = roll d6; who.hp -= recoil }
  }
pieces: {a: {is: unit}}
steps: [{do: spray, by: a, dice: {harm: [3, 5], recoil: 4}, expect: {a.log: [3, 10], a.hp: 96}}]
---
title: A value in an if serves the modifiers beside it
packs: [toy]
rules: |
  perk Lucky { in strike as attacker { if target.level > 0 { luck = roll d2; add 10 * luck to harm } } }
pieces: {a: {is: unit, perks: [Lucky]}, b: {is: unit}, c: {is: unit, level: 1}}
steps: [{do: strike, by: a, target: b}, {do: strike, by: a, target: c}]
mean: {b.hp: 90, c.hp: 75}
