title: AP is 8 and half of Agility, refilled each turn, and only spent on one's own turn
pieces:
  ada: {is: creature, at: [0, 0], agility: 5}
  bo: {is: creature, at: [0, 9], agility: -1}
steps:
  - {do: move, by: bo, to: [1, 9], refused: true}
  - {do: move, by: ada, to: [4, 3], expect: {ada.ap: 6, ada.at: [4, 3]}}
  - {do: move, by: ada, to: [11, 3], refused: true}
  - {do: end_turn, expect: {bo.ap: 7}}
  - {do: move, by: ada, to: [5, 3], refused: true}
  - do: end_turn
expect: {ada.ap: 10}
---
title: Full cover bars the way, and half cover does not
pieces:
  ada: {is: creature, at: [0, 0]}
  wall: {is: Concrete Wall, at: [2, 0]}
  sandbags: {is: Sandbags, at: [0, 2]}
steps:
  - {do: move, by: ada, to: [4, 0], refused: true}
  - {do: move, by: ada, to: [0, 4]}
expect: {ada.at: [0, 4]}
---
title: Standing up costs 2 AP
pieces:
  ada: {is: creature, at: [0, 0], conditions: [Prone]}
steps:
  - {do: stand, by: ada}
  - {do: stand, by: ada, refused: true}
expect: {ada has Prone: false, ada.ap: 6}
