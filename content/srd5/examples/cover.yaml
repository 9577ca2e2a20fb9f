title: Cover adds 2 or 5, is judged from the sphere's centre, and does not add up
pieces:
  mage: {is: Mage, at: [0, 0]}
  ada: {is: creature, at: [10, 2], hp: 50}
  bo: {is: creature, at: [10, -2], hp: 50}
  cy: {is: creature, at: [13, 0], hp: 50}
  di: {is: creature, at: [8, 2], hp: 50}
  before_ada: {is: Low Wall, at: [10, 1]}
  before_bo: {is: Arrow Slit, at: [10, -1]}
  before_cy: {is: Low Wall, at: [11, 0]}
  also_before_cy: {is: Arrow Slit, at: [12, 0]}
  behind_di: {is: Arrow Slit, at: [7, 2]}
steps:
  - do: cast
    by: mage
    spell: Fireball
    at: [10, 0]
    dice: {damage: {total: 20}, ada.save: 12, bo.save: 9, cy.save: 8, di.save: 13}
expect:
  ada.hp: 40   # 12 + 2 meets DC 14
  bo.hp: 40    # so does 9 + 5
  cy.hp: 30    # 8 + 5 does not
  di.hp: 30    # 13: her cover faces the mage, and not the blast
---
title: Where the line grazes a corner, the lesser side counts
pieces:
  mage: {is: Mage, at: [0, 0]}
  ada: {is: creature, at: [11, 1], hp: 50}
  wall: {is: Wall, at: [11, 0]}
  ledge: {is: Low Wall, at: [10, 1]}
steps:
  - {do: cast, by: mage, spell: Fireball, at: [10, 0], dice: {save: 10}, expect: {hit.cover: half, hit.save_total: 12}}
---
title: Cover is no help to a Constitution save
pieces:
  mage: {is: Mage, at: [0, 0]}
  mummy: {is: Mummy, at: [12, 0]}
  slit: {is: Arrow Slit, at: [11, 0]}
steps:
  - do: cast
    by: mage
    spell: Shatter
    slot: 3
    at: [10, 0]
    dice: {damage: [8, 7, 2, 8], save: 11}
    expect: {hit.save_total: 13}   # 11 + 2 for Constitution
expect: {mummy.hp: 33}
---
title: Total cover stops a spell, but Fireball spreads around it
pieces:
  mage: {is: Mage, at: [0, 0]}
  ada: {is: creature, at: [12, 0], hp: 50}
  wall: {is: Wall, at: [11, 0]}
steps:
  - {do: cast, by: mage, spell: Fireball, at: [12, 0], refused: true}
  - {do: cast, by: mage, spell: Lightning Bolt, at: [12, 0], expect: {ada.hp: 50}}
  - {do: cast, by: mage, spell: Fireball, at: [10, 0], dice: {damage: {total: 20}, save: 9}}
expect: {ada.hp: 40}   # 9 + 5 meets DC 14
---
title: With Creature Cover, those who stand give half cover
variants: [Creature Cover]
pieces:
  mage: {is: Mage, at: [0, 0]}
  ada: {is: creature, at: [12, 0], hp: 50}
  bo: {is: creature, at: [10, 2], hp: 50}
  standing: {is: Mummy, at: [11, 0]}
  fallen: {is: Goblin, at: [10, 1], hp: 0}
steps:
  - {do: cast, by: mage, spell: Fireball, at: [10, 0], dice: {damage: {total: 20}, ada.save: 12, bo.save: 12}}
expect: {ada.hp: 40, bo.hp: 30}
---
title: With Creature Cover, a creature still gives cover against the spell that drops it
variants: [Creature Cover]
pieces:
  mage: {is: Mage, at: [0, 0]}
  goblin: {is: Goblin, at: [11, 0]}
  ada: {is: creature, at: [12, 0], hp: 50}
steps:
  - {do: cast, by: mage, spell: Fireball, at: [10, 0], dice: {damage: {total: 20}, ada.save: 12}}
expect: {goblin.hp: 0, ada.hp: 40}
