title: Effects read the state at the start of their run
packs: [toy]
rules: |
  action swap(who: unit, other: unit) { who.hp = other.hp; other.hp = who.hp; who.log += who.hp when who.hp == 3 }
pieces: {a: {is: unit, hp: 3}, b: {is: unit, hp: 8}}
steps:
  - {do: swap, by: a, other: b}
expect: {a.hp: 8, b.hp: 3, a.log: [3]}
---
title: An assignment comes before the sum of additions, and equal assignments agree
packs: [toy]
rules: |
  action heal(who: unit) { who.hp += 5; who.hp = 20; who.hp -= 2; who.hp = 10 + 10 }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: heal, by: a, expect: {a.hp: 23}}
---
title: A number stops at its field's bounds, after the sum
packs: [toy]
rules: |
  action charge(it: marker, n: int) { it.charge += n; it.charge -= 20 }
pieces: {m: {is: marker, charge: 5}}
steps:
  - {do: charge, by: m, n: 21, expect: {m.charge: 6}}
  - {do: charge, by: m, n: 99, expect: {m.charge: 9}}
  - {do: charge, by: m, n: 0, expect: {m.charge: 0}}
---
title: A placed piece's numbers, and worked-out defaults, stop at their bounds too
packs: [toy]
rules: |
  extend unit { rank: int from 0 to 3 = level * 2 }
  action drop(who: unit) { place marker { charge: who.hp } }
pieces: {a: {is: unit, level: 5}, b: {is: unit}}
steps:
  - {do: drop, by: a, name: m, expect: {m.charge: 9, a.rank: 3}}
---
title: A list gains and loses items
packs: [toy]
rules: |
  action edit(who: unit) { who.log -= 2; who.log += [7, 8]; who.log -= 99 }
pieces: {a: {is: unit, log: [2, 1, 2]}, b: {is: unit}}
steps:
  - {do: edit, by: a, expect: {a.log: [1, 2, 7, 8]}}
---
title: A list of tiles gains one tile or several
packs: [toy]
rules: |
  extend unit { trail: list of tile }
  action walk(who: unit) { who.trail += [1, 2]; who.trail += [[3, 4], [5, 6]] }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: walk, by: a, expect: {a.trail: [[1, 2], [3, 4], [5, 6]]}}
---
title: A map changes by key, and has entries or members for keys
packs: [toy]
rules: |
  extend unit { burns: map of Element to int, practice: map of weapon to map of Grade to int }
  action train(who: unit) { who.burns[fire] += 2; who.burns.frost = 1; who.practice[Dart][high] += 4 }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: train, by: a}
expect: {a.burns.fire: 2, "a.burns[frost]": 1, a.practice.Dart.high: 4, a.practice.Club.high: 0}
---
title: take comes before give
packs: [toy]
rules: |
  condition Burn(n: int) { }
  action refresh(who: unit) { give Burn(1) to who; take who Burn }
pieces: {a: {is: unit, conditions: [Burn 5]}, b: {is: unit}}
steps:
  - {do: refresh, by: a, expect: {a.conditions: [Burn 1]}}
---
title: Runs go depth-first, each seeing earlier writes, and queued ones follow
packs: [toy]
rules: |
  action begin(who: unit) { queue late(who, 5); run outer(who); run note(who, 4); queue late(who, 6); who.log += 1 }
  pipeline outer(who: unit) { run note(who, 3); who.log += count(who.log) + 1 }
  pipeline late(who: unit, n: int) { queue note(who, n + 2); who.log += n }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: begin, by: a, expect: {a.log: [1, 2, 3, 4, 5, 6, 7, 8]}}
---
title: A pipeline's own runs come first, and then those of traits and triggers, by piece and name
packs: [toy]
rules: |
  action begin(who: unit, other: unit) { run note(who, 1) }
  perk Zeal { in begin as who { run note(who, 3) } }
  perk Ardour { on begin { run note(who, 2) } }
  perk Alert { in begin as other { run note(who, 4) } }
pieces: {a: {is: unit, perks: [Zeal, Ardour]}, b: {is: unit, perks: [Alert]}}
steps:
  - {do: begin, by: a, other: b, expect: {a.log: [1, 2, 3, 4]}}
---
title: before happens first, with all that it starts, and only when a step takes the action
packs: [toy]
rules: |
  action lunge(who: unit) { seen = count(who.log); who.hp -= seen; before { run note(who, 1); who.log += 2 } }
  action feint(who: unit) { run lunge(who) }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: lunge, by: a, expect: {a.log: [2, 1], a.hp: 98}}
  - {do: feint, by: b, expect: {b.log: []}}
---
title: A refusal undoes before too
packs: [toy]
rules: |
  action lunge(who: unit) { before { who.hp -= 1 }; forbid "Hurt." when who.hp < 100 }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: lunge, by: a, refused: true, expect: {a.hp: 100}}
---
title: A pipeline whose when fails does nothing, and its triggers do not run
packs: [toy]
rules: |
  action begin(who: unit) { run only_veterans(who) }
  pipeline only_veterans(who: unit) when who.level > 0 { who.log += 1 }
  rule Watch { on only_veterans { who.log += 2 } }
pieces: {a: {is: unit, level: 1}, b: {is: unit}}
steps:
  - {do: begin, by: a, expect: {a.log: [1, 2]}}
  - {do: begin, by: b, expect: {b.log: []}}
---
title: Loops count, repeat and filter, and their rounds do not see each other's writes
packs: [toy]
rules: |
  action drill(who: unit) {
    for n in 1 to 4 where n != 3 { who.log += n + count(who.log) }
    for n in 2 to 1 { who.log += 99 }
    repeat 3 times { who.hp -= 1 when who.hp == 100 }
    for grade in Grade { if grade == low { who.level += 1 } else if grade == middle { who.level += 10 } else { who.level += 100 } }
  }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: drill, by: a, expect: {a.log: [1, 2, 4], a.hp: 97, a.level: 111}}
---
title: A chain reaction goes through the queue
packs: [toy]
rules: |
  action fizz(it: marker) when it.charge > 0 { it.charge -= 1; it.owner.log += it.charge when it.owner != nothing; queue fizz(it) }
pieces: {a: {is: unit}, m: {is: marker, charge: 3, owner: a}}
steps:
  - {do: fizz, by: m, expect: {a.log: [3, 2, 1]}}
---
title: A kind, an entry or a copy is placed, and later effects can use its name
packs: [toy]
rules: |
  tag Fresh { }
  action drop(who: unit, old: marker) {
    place marker as first { at: [1, 0], owner: who }
    give first Fresh
    first.charge += 2
    place "Big Marker" { at: [2, 0] }
    place old { at: [3, 0] }
  }
content: {marker: {Big Marker: {charge: 8}}}
pieces: {a: {is: unit}, m: {is: marker, charge: 5}}
steps:
  - {do: drop, by: a, old: m, name: fresh_one}
expect:
  "[one.charge for one in every marker ordered by one.at.x]": [5, 2, 8, 5]
  fresh_one has Fresh: true
  fresh_one.owner: a
  first(every marker at [2, 0]).entry_name: Big Marker
---
title: A trait and a trigger can use the piece that a pipeline places
packs: [toy]
rules: |
  action drop(who: unit) { place marker as mine }
  perk Primer { in drop { mine.charge += 1 }; on drop { mine.charge += 2 * mine.charge } }
pieces: {a: {is: unit, perks: [Primer]}, b: {is: unit}}
steps:
  - {do: drop, by: a, name: m, expect: {m.charge: 3}}
---
title: A removed piece can still be read, and a step that names it is refused
packs: [toy]
rules: |
  action spend(it: marker, who: unit) { remove it; run recall(it, who) }
  pipeline recall(it: marker, who: unit) { who.log += it.charge when not it.on_board }
pieces: {a: {is: unit}, m: {is: marker, charge: 4}}
steps:
  - {do: spend, by: m, who: a, expect: {a.log: [4], count(every marker): 0}}
  - {do: spend, by: m, who: a, refused: true}
---
title: Removing a piece cancels only its own pending work
packs: [toy]
rules: |
  action plan(who: unit, it: marker) { queue ring(it, who); schedule ring(it, who) after 1 round; queue note(who, 1); run scrap(it) }
  pipeline scrap(it: marker) { remove it }
  pipeline ring(it: marker, who: unit) { who.log += 2 }
pieces: {a: {is: unit}, m: {is: marker}}
steps:
  - {do: plan, by: a, it: m}
  - do: end_round
expect: {a.log: [1]}
---
title: Work can be cancelled and started anew in one run
packs: [toy]
rules: |
  action arm(who: unit, n: int) { schedule note(who, n) after 1 round; cancel work of who }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: arm, by: a, n: 1}
  - {do: arm, by: a, n: 2}
  - do: wait
expect: {a.log: [2]}
---
title: Uses that a rest restores are a field
packs: [toy]
rules: |
  extend unit { uses: int from 0 = 1 }
  action surge(who: unit) { forbid "Rest first." when who.uses == 0; who.uses -= 1 }
  action rest(who: unit) { who.uses = 1 }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: surge, by: a}
  - {do: surge, by: a, refused: true}
  - {do: rest, by: a}
  - {do: surge, by: a}
