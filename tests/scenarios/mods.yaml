title: A mod's own member hides one of the game that it requires
packs: [toy]
rules: |
  enum Tide { ebb, low }
  pipeline tide() { now = low }
pieces: {a: {is: unit}, b: {is: unit}}
expect: {tide() > ebb: true}
---
title: A mod that lets another kind hold a category does not break the game's triggers
rules: |
  extend marker { perks: list of perk }
packs: [toy, toy-mod]
pieces: {a: {is: unit, perks: [Witness]}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b}
expect: {a.log: [10]}
---
title: A pack's own trait hides one of the same name, which the pack's name still reaches
rules: |
  perk Witness { on strike as unit { holder.log += 1 } }
pieces: {a: {is: unit, perks: [Witness]}, b: {is: unit, perks: [toy-mod.Witness]}}
packs: [toy, toy-mod]
steps:
  - {do: strike, by: a, target: b}
expect: {a.log: [1], b.log: [10], a has toy_mod.Witness: false, b has toy_mod.Witness: true}
---
title: One block serves several pipelines
packs: [toy]
rules: |
  pipeline one(who: unit) { n = 1 }
  pipeline two(who: unit) { n = 2 }
  perk Big { in one, two { multiply n by 10 }; on strike, note { holder.level += 1 } }
pieces: {a: {is: unit, perks: [Big]}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b}
  - {do: note, by: b, n: 1}
expect: {one(a): 10, two(a): 20, two(b): 2, a.level: 2}
