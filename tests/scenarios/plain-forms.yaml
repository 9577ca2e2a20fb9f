title: A value's limits hold after its modifiers, even after set
packs: [toy]
rules: |
  action hit(who: unit, n: int) { dealt = n, at least 0, at most 10; who.log += dealt }
  perk Less { in hit { subtract 5 from dealt } }
  perk Huge { in hit { set dealt to 99 } }
pieces: {a: {is: unit, perks: [Less]}, b: {is: unit, perks: [Huge]}}
steps:
  - {do: hit, by: a, n: 3}
  - {do: hit, by: a, n: 14, expect: {a.log: [0, 9]}}
  - {do: hit, by: b, n: 1, expect: {b.log: [10]}}
---
title: Limits have exact odds
packs: [toy]
rules: |
  action hit(who: unit) { dealt = roll d6 - 2, at least who.level; who.hp -= dealt }
pieces: {a: {is: unit, level: 1}}
steps: [{do: hit, by: a}]
mean: {a.hp: 98}  # 1, 1, 1, 2, 3 and 4
---
title: An argument that is left out is passed on by name, unless it has a default
packs: [toy]
rules: |
  pipeline mark(who: unit, n: int, times: int = 1) { who.log += n * times }
  pipeline doubled(n: int) { result = 2 * n }
  action go(who: unit, n: int) { run mark(); run mark(n: doubled(), times: 10) }
pieces: {a: {is: unit}}
steps: [{do: go, by: a, n: 3, expect: {a.log: [3, 60]}}]
---
title: A constant is read as a word, and a rule or a variant changes it
packs: [toy]
rules: |
  constant reach = 4 "In tiles."
  constant far = 2 * reach
  constant blow: dice = 2d6
  action go(who: unit) { who.log += [reach, far, maximum(blow)] }
  rule Longer { add 1 to reach }
  variant Harder(more: int = 1) { add more to blow }
variants: [Harder]
pieces: {a: {is: unit}}
steps: [{do: go, by: a, expect: {a.log: [5, 10, 13], reach: 5}}]
---
title: A moment may be the start or the end of a numbered round
packs: [toy]
rules: |
  condition Guard { }
  condition Haste { }
  action brace(who: unit) {
    give who Guard until end of round 3
    give who Haste until start of round 3
    schedule note(who, current_round()) at start of round 2
  }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: brace, by: a, expect: {a.log: []}}
  - {do: end_round, expect: {a.conditions: [Guard, Haste], a.log: [1]}}
  - {do: end_round, expect: {a.conditions: [Guard], current_round(): 3}}
  - {do: end_turn, expect: {a.conditions: [Guard]}}
  - {do: end_turn, expect: {a.conditions: []}}
---
title: A duration lasts while its condition holds, and does not come back
packs: [toy]
rules: |
  condition Guard { }
  action brace(who: unit, ally: unit) { give who Guard while ally.hp > 85; place marker as flag while who.hp == 100 }
  action heal(who: unit) { who.hp = 100 }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: brace, by: a, ally: b}
  - {do: strike, by: a, target: b, expect: {a has Guard: true}}
  - {do: strike, by: a, target: b, expect: {a has Guard: false, count(every marker): 1}}
  - {do: heal, by: b, expect: {a has Guard: false}}
  - {do: strike, by: b, target: a, expect: {count(every marker): 0}}
---
title: Odds follow what a duration's condition reads
packs: [toy]
rules: |
  condition Guard { }
  action brace(who: unit, ally: unit) { give who Guard while ally.hp > 95 }
pieces: {a: {is: unit}, b: {is: unit}}
steps: [{do: brace, by: a, ally: b}, {do: strike, by: a, target: b, weapon: Club}]
chance: {a has Guard: 1/6}  # 2d6 is 4 or less
---
title: A trait's default argument is worked out from its holder
packs: [toy]
rules: |
  perk Tough(soak: int = 2 * level) { in strike as target { subtract soak from harm } }
  condition Angry(by: int = holder.level + 1) { in strike as attacker { add by to harm } }
  action rage(who: unit) { give who Angry }
pieces: {a: {is: unit, level: 3, perks: [Tough]}, b: {is: unit, level: 4, perks: [Tough 1]}}
steps:
  - {do: strike, by: b, target: a, expect: {a.hp: 96, "argument(a, Tough)": 6}}
  - {do: rage, by: a}
  - {do: strike, by: a, target: b, expect: {b.hp: 87}}
---
title: A trait is matched by some of its arguments
packs: [toy]
rules: |
  condition Ward(against: Element, by: int) { }
  action guard(who: unit) { give who Ward(fire, 3); give who Ward(frost, 5) }
  action thaw(who: unit) { take who Ward(frost, any) }
pieces: {a: {is: unit}}
steps:
  - {do: guard, by: a, expect: {"a has Ward(any, 5)": true, "a has Ward(any, 4)": false, "argument(a, Ward(frost, any))": 5}}
  - {do: thaw, by: a, expect: {"a has Ward(frost, any)": false, "a has Ward(fire, any)": true}}
---
title: A step along an enum stops at its ends, and a direction goes round
packs: [toy]
rules: |
  perk Better { in strike as attacker { add 5 to grade } }
  perk Worse { in strike as attacker { subtract 1 from grade } }
pieces: {a: {is: unit, perks: [Better]}, b: {is: unit, perks: [Worse]}}
steps:
  - {do: strike, by: a, target: b, expect: {strike.grade: high}}
  - {do: strike, by: b, target: a, expect: {strike.grade: low, Grade.low + 1: middle, Grade.low - 1: low}}
  - {do: wait, expect: {north - 1: northwest, south + 4: north, "shift_like([1, 1], [5, 5], [7, 4])": [3, 0]}}
---
title: Other games' dice, in rules
packs: [toy]
rules: |
  table worth(face: int): int { 1: -1, 5 or more: 2, else: 0 }
  action go(who: unit) {
    who.log += [roll 3d6x2, roll 4d6dl1, roll 4dF, roll dF, roll 2d{0,0,1,5}, roll 2d6ro1, roll 2d6mi3, roll scored(3d6, worth)]
  }
pieces: {a: {is: unit}}
steps: [{do: go, by: a, dice: {effect: [1, 2, 3, 1, 2, 3, 4, -1, -1, 0, 1, 1, 5, 0, 1, 4, 2, 1, 6, 1, 3, 6]}}]
expect: {a.log: [12, 9, -1, 1, 5, 6, 9, 1]}
---
title: The most, the least and the mean of dice
packs: [toy]
rules: |
  table worth(face: int): int { 1: -1, 5 or more: 2, else: 0 }
  action go(who: unit) { who.hp = roll scored(3d6, worth) }
pieces: {a: {is: unit}}
steps: [{do: go, by: a}]
mean: {a.hp: 3/2}
expect:
  maximum(6d6×3+18): 126
  minimum(6d6×3+18): 36
  maximum(2d6!max3): 48
  maximum(2d6!>=5): 132
  minimum(2d8 * 3 - d4): 2
  maximum(d6x2): 12
  maximum(d20kh): 20
  mean(d{0,0,1,5}): 3/2
  2d6!=7: true
---
title: Dice with no count yield to a name
packs: [toy]
rules: |
  action go(who: unit, d: int) { dF = 7; d6x2 = 8; who.log += [dF, d6x2, match d{1: 9, else: 0}] }
pieces: {a: {is: unit}}
steps: [{do: go, by: a, d: 1, expect: {a.log: [7, 8, 9]}}]
---
title: A question may follow and, or and not, and may offer a range of numbers
packs: [toy]
rules: |
  action go(who: unit) {
    keen = who.hp > 200 or who.hp > 0 and not ask who "Stay?" otherwise false or who.level > 0
    spent = ask who "How many?" from 0 to 3 otherwise 1
    who.log += spent when keen
  }
pieces: {a: {is: unit}}
steps:
  - {do: go, by: a}
  - {do: go, by: a, answers: {keen: true}}
  - {do: go, by: a, answers: {spent: 4}, refused: true}
  - {do: go, by: a, answers: {spent: 3}, expect: {a.log: [1, 3]}}
---
title: A list of dice is not split inside their faces
rules: |
  piece p { pool: list of dice }
pieces: {a: {is: p, pool: "2d{0,0,1,5}, d6"}}
steps: [{do: wait, expect: {count(a.pool): 2, "maximum(a.pool[1])": 10}}]
