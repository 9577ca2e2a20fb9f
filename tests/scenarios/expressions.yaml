title: Arithmetic is exact, with the usual precedence
packs: [toy]
pieces: {a: {is: unit}, b: {is: unit}}
expect:
  1 + 2 * 3 - 4: 3
  (1 + 2) * -3: -9
  10 - 3 - 2: 5
  12 / 2 / 3: 2
  1 / 3 + 1 / 6: 1/2
  0.1 + 0.2 == 0.3: true
  .5 + 25 %: 75%
  30 * (100% - 20%): 24
  50% * 50%: 25%
---
title: Numbers round and compare
packs: [toy]
pieces: {a: {is: unit}, b: {is: unit}}
expect:
  "[floor(-7/2), ceil(-7/2), round(-7/2), round(5/2), round(7/3), abs(-4)]": [-4, -3, -3, 3, 2, 4]
  "[min(3, 1, 2), max(3, 1, 2), min([5, 4]), max(n for n in 1 to 6)]": [1, 3, 4, 6]
  max(low, Grade.high): high
  1 < 2 and 2 <= 2 and 3 > 2 and 3 >= 3 and 1 != 2: true
  not true or true and false: false
  Grade.low < high: true
  mean(2d6 + 1): 8
---
title: Lists are summed, searched, joined and indexed
packs: [toy]
pieces: {a: {is: unit, log: [4, 7, 1]}, b: {is: unit}}
expect:
  "[sum(a.log), count(a.log), first(a.log), last(a.log), a.log[2]]": [12, 3, 4, 1, 7]
  average(a.log + [2]): 7/2
  "[0, 9] + a.log + [5, 6]": [0, 9, 4, 7, 1, 5, 6]
  any(n > 6 for n in a.log) and not all(n > 1 for n in a.log): true
  7 in a.log and 8 not in a.log: true
  "[n * m for n in a.log where n > 1 for m in 1 to 2]": [4, 8, 7, 14]
  "[n for n in a.log + [3] ordered by n > 3, -n]": [3, 1, 7, 4]
---
title: An empty list has a sum and an average, and no first or least
packs: [toy]
pieces: {a: {is: unit}, b: {is: unit}}
expect:
  "[sum(a.log), average(a.log), count(a.log)]": [0, 0, 0]
  first(a.log): nothing
  min(a.log): nothing
  all(n > 1 for n in a.log) and not any(n > 1 for n in a.log): true
---
title: every gives pieces, entries or members
packs: [toy]
pieces: {a: {is: unit, at: [1, 1]}, b: {is: unit}}
expect:
  every unit: [a, b]
  every unit at [1, 1]: [a]
  every weapon: [Club, Dart, Great Club]
  every Element: [fire, frost]
---
title: match and tables take values, ranges, open ends and else
packs: [toy]
rules: |
  table band(n: int): int { -3 or less: 1, -2 to 4: 2, 5 or 7: 3, 9 or more: 4, else: 5 }
pieces: {a: {is: unit}, b: {is: unit}}
expect:
  "[band(n) for n in [-9, -3, -2, 4, 5, 6, 7, 9, 99]]": [1, 1, 2, 2, 3, 5, 3, 4, 4]
  "match Grade.high { low: 1, middle or high: 2 }": 2
  'match a.name { "b": 1, "a": 2, else: 3 }': 2
  "match first(a.log) { nothing: 1, else: 2 }": 1
---
title: nothing spreads through fields, sums and functions, and fails tests
packs: [toy]
rules: |
  perk Keen { in strike as attacker { add 1 to harm } }
pieces: {m: {is: marker}}
expect:
  m.owner.hp: nothing
  m.owner.hp + 1: nothing
  max(m.owner.hp, 1): nothing
  steps(m.owner.at, m.at): nothing
  m.owner.hp < 1 or m.owner.hp >= 1 or m.owner has Keen: false
  m.owner.hp otherwise first([3]) otherwise 4: 3
---
title: After a test, a value counts as present
packs: [toy]
rules: |
  pipeline whole(n: int) { same = n }
  pipeline tested(n: int?) {
    one = if n != nothing then whole(n) else 0
    two = if nothing == n or whole(n) < 0 then 0 else whole(n)
    three = sum(whole(m) for m in [n, nothing, 1] where m > 1)
    forbid "It is absent." when n == nothing
    total = one + two + three + whole(n)
  }
pieces: {a: {is: unit}, b: {is: unit}}
expect: {tested(5): 20}
---
title: Arguments go by position or by name, or are left to their defaults
packs: [toy]
rules: |
  pipeline mix(x: int, y: int = 2, z: int?, more: list of int) { n = 100 * x + 10 * y + (z otherwise 0) + sum(more) }
pieces: {a: {is: unit}, b: {is: unit}}
expect: {mix(1): 120, "mix(1, z: 3)": 123, "mix(y: 4, x: 5, more: [1000, 2000])": 3540}
---
title: A pack's pipeline hides a function of its name
packs: [toy]
rules: |
  pipeline steps(n: int) { twice = 2 * n }
pieces: {a: {is: unit}, b: {is: unit}}
expect: {steps(4): 8}
---
title: A bare word is a local name first, and otherwise a member of the expected type
packs: [toy]
rules: |
  enum Tide { low, high }
  pipeline which(low: int) { grade: Grade = high; tide: Tide = high; n = if grade == high and tide == high then low else 0 }
pieces: {a: {is: unit}, b: {is: unit}}
expect: {which(7): 7, Tide.low < high: true}
---
title: Text shows values as people read them
packs: [toy]
rules: |
  enum Hand { left_hand }
  pipeline words(who: unit) { text = "{who} at {who.at}: {3/2}, {1/3}, {who.ward}, {2d6}, {Hand.left_hand} \{ \"so\"" }
pieces: {a: {is: unit, ward: 20%}, b: {is: unit}}
expect: {words(a): 'a at [0, 0]: 1.5, 1/3, 20%, 2d6, left hand { "so"'}
---
title: Fields that are left out have their type's own default
packs: [toy]
rules: |
  piece crate { n: int, x: number, share: percent, open: bool, label: text, loot: dice, key: unit?, things: list of int }
pieces: {c: {is: crate}}
expect:
  c.n + c.x + c.share + mean(c.loot) + count(c.things): 0
  not c.open and c.label == "" and c.key == nothing: true
  c.name: c
  c.entry_name: crate
---
title: A piece can stand in for an entry
packs: [toy]
rules: |
  pipeline is_placed(it: marker entry) { placed = piece_of(it) != nothing }
content: {marker: {Flag: {}}}
pieces: {m: {is: Flag}}
expect: {is_placed(m): true, is_placed(Flag): false}
---
title: Distances and directions
packs: [toy]
pieces: {a: {is: unit}, b: {is: unit}}
expect:
  steps([0, 0], [3, 5]): 5
  manhattan([0, 0], [3, -5]): 8
  distance_squared([0, 0], [3, 5]): 34
  straight_down([0, 0], [3, 5]): 5
  straight_nearest([0, 0], [3, 5]): 6
  direction_to([0, 0], [5, -4]): northeast
  direction_to([0, 0], [0, 0]): nothing
  shift([1, 1], southwest, 3): [-2, 4]
  shift_straight([0, 0], southeast, 3): [2, 2]
---
title: Lines and areas
packs: [toy]
pieces: {a: {is: unit}, b: {is: unit}}
expect:
  path([0, 0], [3, 1]): [[1, 0], [2, 1], [3, 1]]
  crossings([0, 0], [2, 2]): [[[1, 0], [0, 1]], [[1, 1]], [[2, 1], [1, 2]]]
  count(square([5, 5], 2)): 25
  count(circle([5, 5], 2)): 13
  beam([0, 0], [1, 0], 3, 1): [[1, 0], [2, 0], [3, 0]]
  cone([0, 0], [0, 1], 2, 2): [[0, 1], [-1, 2], [0, 2], [1, 2]]
  corridor([0, 0], north, 1, 3): [[-1, -1], [0, -1], [1, -1]]
  "[1, 1] in circle([0, 0], 3/2)": true
