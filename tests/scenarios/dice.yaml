title: Dice as other games write them
packs: []
rules: |
  piece sample { throw: dice; total: int }
  action all(by_whom: sample) { for one in every sample { run settle(one) } }
  pipeline settle(target: sample) { target.total = roll target.throw }
pieces:
  times: {is: sample, throw: 3d6x2}
  times_plus: {is: sample, throw: 6d6×3+18}
  keep: {is: sample, throw: 4d6k3}
  drop_low: {is: sample, throw: 4d6dl1}
  drop_high: {is: sample, throw: 4d6dh1}
  best: {is: sample, throw: 2d20kh}
  ace: {is: sample, throw: 2d6!}
  again: {is: sample, throw: 2d6ro1}
  least: {is: sample, throw: 8d6mi2}
  fudge: {is: sample, throw: 4dF}
  odd: {is: sample, throw: "2d{0,0,1,5}"}
steps: [{do: all, by: times}]
mean:
  times.total: 21
  times_plus.total: 81
  keep.total: 15869/1296
  drop_low.total: 15869/1296
  drop_high.total: 11347/1296
  best.total: 553/40
  ace.total: 507915877/60466176   # each die explodes at most ten times
  again.total: 47/6
  least.total: 88/3
  odd.total: 3
chance: {times.total == 7: 0, fudge.total == 0: 19/81, least.total >= 35: 95647/839808}
---
title: Odd dice take the faces that they show
packs: []
rules: |
  piece sample { throw: dice; total: int }
  action settle(target: sample) { thrown = roll target.throw; target.total = thrown }
pieces:
  fudge: {is: sample, throw: 4dF+1}
  odd: {is: sample, throw: "2d{0,0,1,5}ro0"}
  times: {is: sample, throw: (2d6+6)x5}
  ace: {is: sample, throw: 2d6!>=5max2}
  pool: {is: sample, throw: 3d6!newcs>=5}
  table: {is: sample, throw: "4d10sc{1:-1,7..9:1,10:2}"}
  held: {is: sample, throw: 3d6mi2ma5}
steps:
  - {do: settle, by: fudge, dice: {thrown: [-1, -1, 0, -1]}, expect: {fudge.total: -2}}
  - {do: settle, by: fudge, dice: {thrown: {total: -4}}, expect: {fudge.total: -3}}
  - {do: settle, by: odd, dice: {thrown: [0, 5, 0]}, expect: {odd.total: 5}}
  - {do: settle, by: times, dice: {thrown: [3, 4]}, expect: {times.total: 65}}
  - {do: settle, by: times, dice: {thrown: {total: 35}}, expect: {times.total: 65}}
  - {do: settle, by: ace, dice: {thrown: [5, 2, 6, 5]}, expect: {ace.total: 18}}
  - {do: settle, by: pool, dice: {thrown: [6, 2, 5, 6, 5]}, expect: {pool.total: 4}}
  - {do: settle, by: table, dice: {thrown: [1, 4, 8, 10]}, expect: {table.total: 2}}
  - {do: settle, by: held, dice: {thrown: [1, 3, 6]}, expect: {held.total: 10}}
---
title: Odds take some marked faces as given, and weigh the rest
packs: []
rules: |
  piece sample { throw: dice; total: int }
  action settle(target: sample) { thrown = roll target.throw; target.total = thrown }
pieces:
  odd: {is: sample, throw: "2d{0,0,1,5}"}
steps: [{do: settle, by: odd, dice: {thrown: 5}}]
chance: {odd.total == 5: 1/2, odd.total == 10: 1/4}
---
title: A die that is rerolled by its own notation is not rerolled again by a modifier
packs: []
rules: |
  piece sample { throw: dice; total: int }
  action settle(target: sample) { thrown = roll target.throw; target.total = thrown }
  rule Lucky { in settle { reroll thrown on 2 } }
pieces:
  one: {is: sample, throw: 2d6ro1}
steps: [{do: settle, by: one, dice: {thrown: [1, 2, 1, 2]}, expect: {one.total: 3}}]
