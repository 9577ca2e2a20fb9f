title: A damaging hit on a belt sets the explosive off, with its wearer at the centre and no cover
pieces:
  ada: {is: creature, at: [0, 0], perks: [Precision Shot]}
  bo: {is: creature, at: [9, 0], hp: 60, evasion: 10, belt: [Pipe Bomb, Dynamite]}
  cy: {is: creature, at: [10, 1], hp: 60}
  wall: {is: Low Wall, at: [8, 0]}
steps:
  - {do: shoot, by: ada, weapon: {damage: 5}, target: bo, belt: Pipe Bomb, dice: {attack: 15, location: 14, damage: [6, 4]}}
expect: {bo.hp: 43, cy.hp: 48, count(bo.belt): 1}
---
title: The belt is safe from a miss, from a hit that armour stops, and from a shot not aimed at it
pieces:
  ada: {is: creature, at: [0, 0], perks: [Precision Shot]}
  bo: {is: creature, at: [9, 0], hp: 60, evasion: 10, dt: {physical: {torso: 5}}, belt: [Pipe Bomb]}
steps:
  - {do: shoot, by: ada, weapon: &gun {damage: 5, ap: 2}, target: bo, belt: Dynamite, refused: true}
  - {do: shoot, by: ada, weapon: *gun, target: bo, belt: Pipe Bomb, dice: {attack: 10}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, belt: Pipe Bomb, dice: {attack: 15, location: 14}}
  - {do: shoot, by: ada, weapon: *gun, target: bo, dice: {attack: 15, location: 20}}
expect: {bo.hp: 55, count(bo.belt): 1}
---
title: Without the perk, explosives cannot be shot
pieces:
  ada: {is: creature, at: [0, 0]}
  bo: {is: creature, at: [9, 0], hp: 60, belt: [Pipe Bomb]}
  keg: {is: Dynamite, at: [9, 1]}
steps:
  - {do: shoot, by: ada, weapon: Pistol, target: bo, belt: Pipe Bomb, refused: true}
  - {do: shoot_explosive, by: ada, weapon: Pistol, explosive: keg, refused: true}
  - {do: watch_sky, by: ada, weapon: Pistol, refused: true}
expect: {ada.ap: 8}
---
title: A shot at the ground must beat 15, and the explosive is still its thrower's
pieces:
  ada: {is: creature, at: [0, 0], team: players, perks: [Demolition Expert]}
  sniper: {is: creature, at: [0, 3], team: players, small_guns: 4, perks: [Precision Shot]}
  foe: {is: creature, at: [9, 1], hp: 60}
steps:
  - {do: throw, by: ada, explosive: {damage: 13, radius: 1}, at: [9, 0], name: bomb, dice: {attack: 17}}
  - do: end_turn
  - {do: shoot_explosive, by: sniper, weapon: Flamethrower, explosive: bomb, refused: true}
  - {do: watch_sky, by: sniper, weapon: Flamethrower, refused: true}
  - {do: shoot_explosive, by: sniper, weapon: Pistol, explosive: bomb, dice: {attack: 11}, expect: {foe.hp: 60}}
  - {do: shoot_explosive, by: sniper, weapon: Pistol, explosive: bomb, modifier: 1, dice: {attack: 11}, expect: {foe.hp: 43, sniper.ap: 2}}
  - do: wait
expect: {foe.hp: 43}
---
title: Cover makes an explosive on the ground harder to hit
pieces:
  ada: {is: creature, at: [0, 0], perks: [Precision Shot]}
  wall: {is: Low Wall, at: [8, 0]}
  keg: {is: Dynamite, at: [9, 0]}
steps:
  - {do: shoot_explosive, by: ada, weapon: Pistol, explosive: keg, dice: {attack: 17}}
expect: {keg.on_board: true}
---
title: A shot in mid-air must beat 20, and sets the explosive off halfway, even an Impact one
pieces:
  sniper: {is: creature, at: [0, 0], hp: 60, team: players, small_guns: 6, perks: [Precision Shot]}
  friend: {is: creature, at: [0, 5], team: players}
  foe: {is: creature, at: [12, 0], hp: 60}
  midway: {is: creature, at: [6, 1], hp: 60}
steps:
  - {do: watch_sky, by: sniper, weapon: Pistol, expect: {sniper.ap: 5}}
  - do: end_turn
  - {do: throw, by: friend, explosive: {tags: [Impact]}, at: [0, 15], expect: {sniper has "Watching the Sky": true}}
  - do: end_turn
  - {do: throw, by: foe, explosive: {damage: 13, radius: 1, tags: [Impact]}, at: [0, 0], dice: {attack: 17, snap_shot: 15}}
expect: {sniper.hp: 60, midway.hp: 47, sniper has "Watching the Sky": false}
---
title: A miss in mid-air lets the explosive land, and an unused watch lapses
pieces:
  sniper: {is: creature, at: [0, 0], hp: 60, small_guns: 6, perks: [Precision Shot]}
  foe: {is: creature, at: [12, 0], hp: 60}
steps:
  - {do: watch_sky, by: sniper, weapon: Pistol}
  - {do: end_round, expect: {sniper has "Watching the Sky": false}}
  - {do: watch_sky, by: sniper, weapon: Pistol}
  - do: end_turn
  - {do: throw, by: foe, explosive: {damage: 13, radius: 1, tags: [Impact]}, at: [0, 0], dice: {attack: 17, snap_shot: 14}}
expect: {sniper.hp: 47}
---
title: An explosive that is thrown back can be shot down too
pieces:
  ada: {is: creature, at: [0, 0], hp: 60, small_guns: 6, perks: [Precision Shot]}
  foe: {is: creature, at: [12, 0], hp: 60}
steps:
  - {do: throw, by: ada, explosive: {damage: 13, radius: 1}, at: [11, 0], name: bomb, dice: {attack: 17}}
  - {do: watch_sky, by: ada, weapon: Pistol}
  - do: end_turn
  - {do: throw_back, by: foe, explosive: bomb, at: [0, 0], dice: {attack: 16, snap_shot: 15}, expect: {detonate.origin: [6, 0]}}
  - do: wait
expect: {ada.hp: 60}
