title: The GM sets, gives, takes, adds and removes outside the rules
packs: [toy]
rules: |
  perk Keen { in strike as attacker { add 1 to harm } }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: set, values: {b.hp: 20, a.at: [2, 3]}}
  - {do: give, piece: a, trait: Keen}
  - {do: strike, by: a, target: b, expect: {b.hp: 9, a.at.y: 3}}
  - {do: take, piece: a, trait: Keen}
  - {do: add, name: c, piece: {is: unit, hp: 30}}
  - {do: strike, by: a, target: c, expect: {c.hp: 20}}
  - {do: remove, piece: b}
  - {do: strike, by: a, target: b, refused: true}
  - {do: end_turn, expect: {is_turn_of(c): true}}
---
title: if skips a step
packs: [toy]
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: strike, by: a, target: b, if: b.hp > 95}
  - {do: strike, by: a, target: b, if: b.hp > 95}
expect: {b.hp: 90, at_start(b.hp) - b.hp: 10}
---
title: An input stands for any value
packs: [toy]
inputs: {arm: {power: 7}, tough: 50}
pieces: {a: {is: unit}, b: {is: unit, hp: $tough}}
steps:
  - {do: strike, by: a, target: b, weapon: $arm}
expect: {b.hp: 43}
---
title: An argument outside its bounds, or a tile off the board, is a refusal
packs: [toy]
rules: |
  action hop(who: unit, to: tile, effort: int from 1 to 3 = 2) { who.at = to; who.hp -= effort }
pieces: {a: {is: unit}, b: {is: unit}}
board: {size: [4, 3]}
steps:
  - {do: hop, by: a, to: [3, 2], effort: 4, refused: true}
  - {do: hop, by: a, to: [4, 2], refused: true}
  - {do: hop, by: a, to: [3, 2]}
expect: {a.hp: 98, inside_board(a.at): true, "inside_board([0, 3])": false}
---
title: A step's expectation reads the pipeline's last run
packs: [toy]
rules: |
  action twice(who: unit) { run strike(who, who, bonus: 1); run strike(who, who, bonus: 2) }
pieces: {a: {is: unit}, b: {is: unit}}
steps:
  - {do: twice, by: a, expect: {strike.harm: 12, a.hp: 77}}
---
title: A game can live in a scenario, with zones and no tiles
rules: |
  enum Side { near, far }
  piece soldier { side: Side = near, wounds: int }
  display soldier { zone: side, harm: wounds, label: "{wounds} wounds" }
  action shell(gunner: soldier, side: Side) {
    draw side
    for one in every soldier where one.side == side { one.wounds += 1 }
  }
pieces: {a: {is: soldier}, b: {is: soldier, side: far}}
steps:
  - {do: shell, by: a, side: far}
expect: {a.wounds: 0, b.wounds: 1}
