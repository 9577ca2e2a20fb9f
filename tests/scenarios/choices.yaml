title: Each victim decides as the blast arrives, and silence means the rule's own answer
packs: [wasteland]
rules: |
  perk Nimble {
    in blast as target {
      dodges = ask target "Dive away?" otherwise false
      multiply incoming by 50% when dodges
    }
  }
pieces:
  ada: {is: creature, at: [0, 0], hp: 50}
  bo: {is: creature, at: [8, 0], hp: 50, perks: [Nimble]}
  cy: {is: creature, at: [8, 1], hp: 50, perks: [Nimble]}
steps:
  - {do: throw, by: ada, explosive: {damage: 20, radius: 2}, at: [8, 0], dice: {attack: 20}}
  - {do: wait, answers: {bo.dodges: true}}
expect: {bo.hp: 40, cy.hp: 30}
---
title: Odds follow the rule's own answer, which may depend on the dice
packs: [wasteland]
rules: |
  perk Nimble {
    in blast as target {
      dodges = ask target "Dive away?" otherwise damage >= 5
      multiply incoming by 50% when dodges
    }
  }
pieces:
  ada: {is: creature, at: [0, 0], hp: 50}
  bo: {is: creature, at: [8, 0], hp: 50, perks: [Nimble]}
steps:
  - {do: throw, by: ada, explosive: {damage: 1d6, radius: 2}, at: [8, 0], dice: {attack: 20}}
  - do: wait
mean: {50 - bo.hp: 15/6}   # 1, 2, 3, 4, 2 and 3
---
title: One of a list, and up to two of a list
packs: []
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  action storm(u: unit) {
    way = ask u "Run which way?" from [north, south] otherwise north
    spared = ask u "Spare whom?" up to 2 from every unit otherwise []
    u.at = shift(u.at, way, 1)
    for x in every unit where x not in spared { x.hp -= 3 }
  }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}, c: {is: unit, at: [5, 0]}}
steps:
  - {do: storm, by: a, answers: {way: east}, refused: true}
  - {do: storm, by: a, answers: {spared: [a, b, c]}, refused: true}
  - {do: storm, by: a, answers: {way: south, spared: [a, c]}}
expect: {a.at: [0, 1], a.hp: 10, b.hp: 7, c.hp: 10}
---
title: A list gives successive answers, and then the default applies
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  pipeline hit(target: unit, harm: int) {
    dodges = ask target "Dodge {harm}?" otherwise false
    if not dodges { target.hp -= harm }
  }
  action volley(u: unit) {
    for x in every unit { for harm in [1, 2, 4] { run hit(x, harm) } }
  }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: volley, by: a, answers: {dodges: [true, false, true, true]}}
expect: {a.hp: 8, b.hp: 4}
mean: {a.hp: 8, b.hp: 4}
---
title: A piece's own answers come before the bare ones
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  pipeline hit(target: unit, harm: int) {
    dodges = ask target "Dodge {harm}?" otherwise false
    if not dodges { target.hp -= harm }
  }
  action volley(u: unit) {
    for x in every unit { for harm in [1, 2, 4] { run hit(x, harm) } }
  }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: volley, by: a, answers: {dodges: [no, no, no, yes], b.dodges: [yes, no]}}
expect: {a.hp: 3, b.hp: 8}
mean: {b.hp: 8}
---
title: A blank leaves one choice to the rules
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  pipeline hit(target: unit, harm: int) {
    dodges = ask target "Dodge {harm}?" otherwise harm == 2
    if not dodges { target.hp -= harm }
  }
  action volley(u: unit) {
    for x in every unit { for harm in [1, 2, 4] { run hit(x, harm) } }
  }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: volley, by: a, answers: {a.dodges: [true, null, true], b.dodges: null, dodges: [false]}}
expect: {a.hp: 10, b.hp: 3}
mean: {a.hp: 10, b.hp: 3}
---
title: Answers may stand under options, and last for one step
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  pipeline hit(target: unit, harm: int) {
    dodges = ask target "Dodge {harm}?" otherwise false
    if not dodges { target.hp -= harm }
  }
  action volley(u: unit) {
    for x in every unit { for harm in [1, 2, 4] { run hit(x, harm) } }
  }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: volley, by: a, options: {answers: {a.dodges: [true, true, true]}}, expect: {a.hp: 10}}
  - {do: volley, by: a}
expect: {a.hp: 3}
---
title: An action keeps its own parameter called answers
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  action quiz(u: unit, answers: int = 1) {
    doubles = ask u "Double it?" otherwise false
    u.hp += if doubles then 2 * answers else answers
  }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: quiz, by: a, answers: 3, expect: {a.hp: 13}}
  - {do: quiz, by: a, answers: 3, options: {answers: {doubles: true}}}
expect: {a.hp: 19}
---
title: A tile is one answer, and a list of tiles is several
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  pipeline flee(target: unit) {
    to = ask target "Where to?" from [shift(target.at, south, 1), shift(target.at, east, 1)] otherwise nothing
    if to != nothing { target.at = to }
  }
  action scare(u: unit) { for x in every unit { run flee(x) } }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: scare, by: a, answers: {to: [0, 1]}, expect: {a.at: [0, 1], b.at: [3, 0]}}
  - {do: scare, by: a, answers: {to: [[1, 1], [3, 1]]}, expect: {a.at: [1, 1], b.at: [3, 1]}}
  - {do: scare, by: a, answers: {to: [nothing, [4, 1]]}}
  - {do: scare, by: a, answers: {to: [9, 9]}, refused: true}
expect: {a.at: [1, 1], b.at: [4, 1]}
---
title: A list is one answer, and a list of lists is several
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  pipeline bless(target: unit) {
    gifts = ask target "Which gifts?" up to 2 from [1, 2, 2, 8] otherwise [8]
    for gift in gifts { target.hp += gift }
  }
  action pray(u: unit) { for x in every unit { run bless(x) } }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: pray, by: a, answers: {gifts: [1, 2]}, expect: {a.hp: 13, b.hp: 18}}
  - {do: pray, by: a, answers: {gifts: [[], [2, 2]]}, expect: {a.hp: 13, b.hp: 22}}
  - {do: pray, by: a, answers: {gifts: [null, [1]]}, expect: {a.hp: 21, b.hp: 23}}
  - {do: pray, by: a, answers: {a.gifts: [], b.gifts: 1}}
  - {do: pray, by: a, answers: {gifts: [1, 1]}, refused: true}
  - {do: pray, by: a, answers: {gifts: [1, 2, 8]}, refused: true}
  - {do: pray, by: a, answers: {gifts: [3]}, refused: true}
expect: {a.hp: 21, b.hp: 24}
mean: {a.hp: 21, b.hp: 24}
---
title: Asks of one name may differ in type
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  action one(u: unit) {
    for round in [1, 2] { run single(u) }
  }
  pipeline single(u: unit) {
    whom = ask u "Whom?" from every unit otherwise u
    whom.hp -= 1
  }
  action many(u: unit) {
    whom = ask u "Which of them?" up to 2 from every unit otherwise []
    for x in whom { x.hp -= 3 }
  }
  action sure(u: unit) {
    whom = ask u "Sure?" otherwise false
    if whom { u.hp += 100 }
  }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: one, by: a, answers: {whom: [b, b]}, expect: {a.hp: 10, b.hp: 8}}
  - {do: many, by: a, answers: {whom: [a, b]}, expect: {a.hp: 7, b.hp: 5}}
  - {do: sure, by: a, answers: {whom: true}}
  - {do: sure, by: a, answers: {whom: b}, refused: true}
expect: {a.hp: 107}
---
title: An entry is taken as the list has it
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  kind potion { heals: int = 1 }
  action drink(u: unit, belt: list of potion) {
    which = ask u "Which?" from belt otherwise Weak
    u.hp += which.heals
  }
content:
  potion: {Weak: {heals: 1}, Strong: {heals: 5}}
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: drink, by: a, belt: [Weak, {is: Strong, heals: 7}], answers: {which: strong}, expect: {a.hp: 17}}
  - {do: drink, by: a, belt: [{heals: 20}, {heals: 30}], answers: {which: {option: 2}}}
  - {do: drink, by: a, belt: [Weak], answers: {which: Strong}, refused: true}
  - {do: drink, by: a, belt: [Weak], answers: {which: {option: 2}}, refused: true}
expect: {a.hp: 47}
---
title: An answer to an empty offer is a refusal
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  action heal(u: unit) {
    whom = ask u "Whom?" from [x for x in every unit where x.hp < 10] otherwise u
    whom.hp += 1
  }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: heal, by: a, answers: {whom: a}, refused: true}
  - {do: heal, by: a}
expect: {a.hp: 11}
---
title: A default may roll, and an answer spares it that
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  action guess(u: unit) {
    bold = ask u "Bold?" otherwise roll d2 == 1
    gain = if bold then roll d6 else 1
    u.hp += gain
  }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: guess, by: a}
  - {do: guess, by: b, answers: {bold: true}}
mean: {a.hp: 49/4, b.hp: 27/2}   # half of 3.5 and half of 1; then 3.5
---
title: Dice and answers are used up side by side
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  action guess(u: unit) {
    bold = ask u "Bold?" otherwise roll d2 == 1
    gain = if bold then roll d6 else 1
    u.hp += gain
  }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: guess, by: a, dice: {gain: 5}, answers: {bold: true}}
  - {do: guess, by: b, dice: {bold: 2}, answers: {bold: null}}
expect: {a.hp: 15, b.hp: 11}
chance: {a.hp == 15 and b.hp == 11: 1}
---
title: Which ask takes an answer may depend on the dice
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  pipeline hit(target: unit) {
    lands = roll d2 == 1
    dodges = lands and (ask target "Dodge?" otherwise false)
    if lands and not dodges { target.hp -= 1 }
  }
  action volley(u: unit) { for x in every unit { run hit(x) } }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: volley, by: a, answers: {dodges: true}}
chance: {a.hp == 9: 0, b.hp == 9: 1/4}   # b is hit, and a has used the one answer
---
title: An answer that is on offer only after some rolls refuses the others
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  action climb(u: unit) {
    reach = roll d4
    height = ask u "How high?" from [n for n in [1, 2, 3, 4] where n <= reach] otherwise 1
    u.hp += height
  }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: climb, by: a, answers: {height: 3}}
chance: {a.hp == 13: 1/2, a.hp == 10: 1/2}
---
title: An effect's ask is answered as effect
rules: |
  piece unit takes turns { at: tile required; hp: int = 10 }
  action rest(u: unit) {
    if (ask u "Sleep?" otherwise false) { u.hp += 2 }
  }
pieces: {a: {is: unit, at: [0, 0]}, b: {is: unit, at: [3, 0]}}
steps:
  - {do: rest, by: a, answers: {effect: true}}
expect: {a.hp: 12}
mean: {a.hp: 12}
