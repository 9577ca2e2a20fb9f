title: Sums come before products, whatever the order written
packs: [toy]
rules: |
  perk Keen { in strike as attacker { multiply harm by 3; subtract 1 from harm; add 4 to harm } }
pieces: {a: {is: unit, perks: [Keen]}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 39}}
---
title: Products multiply, and rounding comes once at the end
packs: [toy]
rules: |
  perk Keen { in strike as attacker { multiply harm by 125% } }
  perk Keener { in strike as attacker { multiply harm by 1.25; multiply harm by 4/3 } }
pieces: {a: {is: unit, perks: [Keen, Keener]}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 20}}
---
title: Fractions that are added are not rounded on the way
packs: [toy]
rules: |
  rule Halves { in strike { add 1/2 to harm; add 0.75 to harm } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 11}}
---
title: A replacement is still added to and multiplied
packs: [toy]
rules: |
  rule Swap { in strike { multiply harm by 2; add 1 to harm; replace harm with 3 } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 8}}
---
title: The highest floor counts, after products
packs: [toy]
rules: |
  rule Floors { in strike { raise harm to 7; raise harm to 6; multiply harm by 1/5 } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 7}}
---
title: The lowest cap counts, and beats a floor
packs: [toy]
rules: |
  rule Caps { in strike { cap harm at 14; cap harm at 12; raise harm to 30 } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 12}}
---
title: A set discards every other step, and is still rounded
packs: [toy]
rules: |
  rule Fixed { in strike { set harm to 9/2; add 9 to harm; raise harm to 50; replace harm with 1 } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 4}}
---
title: Zero is a value like any other
packs: [toy]
rules: |
  rule Nil { in strike { set damage to 0; multiply harm by 0; add 5 to harm } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.damage: 0, strike.harm: 0}}
---
title: A group gives its best bonus and its worst penalty
packs: [toy]
rules: |
  rule Moods {
    in strike {
      add 2 to harm group mood
      add 5 to harm group Mood
      subtract 1 from harm group mood
      add -3 to harm group mood
      add 100 to harm group luck
      add 1000 to harm
    }
  }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 1112}}
---
title: Equal bonuses in a group count once
packs: [toy]
rules: |
  perk Brave { in strike as attacker { add 3 to harm group mood } }
  perk Bold { in strike as attacker { add 3 to harm group mood } }
pieces: {a: {is: unit, perks: [Brave, Bold]}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 13}}
---
title: A bonus whose condition fails does not hold its group's place
packs: [toy]
rules: |
  rule Moods { in strike { add 9 to harm group mood when attacker.level > 0; add 2 to harm group mood } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 12}}
---
title: Two sets that agree do not clash
packs: [toy]
rules: |
  perk One { in strike as attacker { set harm to 4 } }
  perk Two { in strike as attacker { set harm to 2 + 2 } }
pieces: {a: {is: unit, perks: [One, Two]}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 4}}
---
title: A set overrides others by name
packs: [toy]
rules: |
  perk Early { in strike as attacker { set harm to 1 } }
  perk "Very Late" { in strike as attacker { set harm to 2 } }
  perk Middle { in strike as attacker { set harm to 3 overrides Early, "Very Late" } }
pieces: {a: {is: unit, perks: [Early, Middle, Very Late]}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 3}}
---
title: A rule that overrides both settles two variants
packs: [toy]
rules: |
  variant One { in strike { replace harm with 1 } }
  variant Two { in strike { replace harm with 2 } }
  rule Umpire { in strike { replace harm with 7 overrides One, Two } }
pieces: {a: {is: unit}, b: {is: unit}}
variants: [One, Two]
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 7}}
---
title: An override whose condition fails leaves the other standing
packs: [toy]
rules: |
  rule Plain { in strike { set harm to 1 } }
  perk Veteran { in strike as attacker { set harm to 2 when holder.level > 3 overrides Plain } }
pieces: {a: {is: unit, perks: [Veteran]}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 1}}
---
title: base is the formula's own result, untouched by other modifiers
packs: [toy]
rules: |
  rule Echo { in strike { replace harm with base - 4; add base to harm; add 1 to harm when base == 10 } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 17}}
---
title: base is rolled once however often it is read
packs: [toy]
rules: |
  rule Echo { in strike { set damage to base + base when base > 2 } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, weapon: Dart, dice: {damage: 7}, expect: {strike.damage: 14}}
---
title: A later value reads the modified one
packs: [toy]
rules: |
  rule Strong { in strike { multiply damage by 35%; multiply harm by 10 } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 30}}
---
title: Modifiers skip an absent value
packs: [toy]
rules: |
  rule More { in strike { add 2 to extra; multiply extra by 2; raise extra to 1 } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.extra: nothing}}
  - {do: strike, by: a, target: b, bonus: 0, expect: {strike.extra: 4}}
---
title: A set can fill an absent value, or empty a present one
packs: [toy]
rules: |
  rule Flip { in strike { set extra to if bonus == nothing then 5 else nothing } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 15}}
  - {do: strike, by: a, target: b, bonus: 3, expect: {strike.harm: 10}}
---
title: An enum is raised and capped in its order
packs: [toy]
rules: |
  perk Up { in strike as attacker { raise grade to high } }
  perk Down { in strike as target { cap grade at low } }
pieces: {a: {is: unit, perks: [Up, Down]}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.grade: high}}
  - {do: strike, by: a, target: a, expect: {strike.grade: low}}
---
title: Dice are added to dice
packs: [toy]
rules: |
  rule Loaded { in strike { add 1d4 + 1 to power; subtract 2 from power } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, weapon: Club, dice: {damage: [6, 5, 4]}, expect: {strike.damage: 14}}
---
title: A modifier's amount may roll, under the name of the value that it changes
packs: [toy]
rules: |
  rule Wild { in strike { add roll d4 to harm } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, dice: {harm: 3}, expect: {strike.harm: 13}}
---
title: Modifiers may stand inside an if, beside effects
packs: [toy]
rules: |
  perk Moody {
    in strike as attacker {
      if holder.level > 5 {
        forbid "Too proud."
      } else if bonus != nothing {
        add bonus to harm
        add 100 to harm when bonus > 3
        holder.log += 1
      } else {
        multiply harm by 2
      }
    }
  }
pieces: {a: {is: unit, perks: [Moody]}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.harm: 20, a.log: []}}
  - {do: strike, by: a, target: b, bonus: 3, expect: {strike.harm: 16, a.log: [1]}}
  - {do: strike, by: a, target: b, bonus: 4, expect: {strike.harm: 118}}
  - {do: set, values: {a.level: 6}}
  - {do: strike, by: a, target: b, refused: true}
---
title: A block's own value is worked out once, and serves several lines
packs: [toy]
rules: |
  perk Gamble { in strike as attacker { luck = roll d6; add luck to damage; add luck to harm; holder.hp -= luck } }
pieces: {a: {is: unit, perks: [Gamble]}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, dice: {luck: 4}, expect: {strike.harm: 18, a.hp: 96}}
---
title: A pipeline that is called for its value is modified like any other
packs: [toy]
rules: |
  pipeline reach(who: unit) { metres = 2 + who.level }
  perk Tall { in reach { add 3 to metres } }
pieces: {a: {is: unit, perks: [Tall]}, b: {is: unit, level: 1}}
expect: {reach(a): 5, reach(b): 3}
---
title: A table's result is modified like any other value
packs: [toy]
rules: |
  whole numbers are rounded down
  table price(n: int): int { 1: 10, else: 20 }
  variant Sale { in price { multiply result by 75% } }
pieces: {a: {is: unit}, b: {is: unit}}
variants: [Sale]
expect: {price(1): 7, price(2): 15}
---
title: A value that shadows a parameter is the one that later values read
packs: [toy]
rules: |
  action shade(who: unit, n: int) { n = n + 1; twice = 2 * n; who.log += twice }
  rule More { in shade { add n to n; add n to twice } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: shade, by: a, n: 3, expect: {shade.n: 7, a.log: [21]}}
---
title: Each value rounds as it declares
packs: [toy]
rules: |
  action round_up(who: unit, x: number) {
    down = x, rounded down
    up = x, rounded up
    near = x, rounded
    fives = x, rounded up to 5
    quarters = x / 3, rounded down to 0.25
    share: percent = x / 700, rounded up
    tenths = x * 1%, rounded to 10%
    exact = x / 3
  }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - do: round_up
    by: a
    x: 5.5
    expect:
      round_up.down: 5
      round_up.up: 6
      round_up.near: 6
      round_up.fives: 10
      round_up.quarters: 1.75
      round_up.share: 1%
      round_up.tenths: 10%
      round_up.exact: 11/6
  - {do: round_up, by: a, x: -5.5, expect: {round_up.down: -6, round_up.up: -5, round_up.near: -5}}
---
title: A pack's own rounding serves its whole values, and not another pack's
packs: [toy]
rules: |
  whole numbers are rounded up
  pipeline five() { n = 5 }
  rule Thirds { in five { multiply n by 1/3 }; in strike { multiply harm by 1/3 } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, expect: {five(): 2, strike.harm: 3}}
