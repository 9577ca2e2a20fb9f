title: A blast is a circle, its number is its diameter, and its edge is inside
pieces:
  ada: {is: creature, at: [0, 0], athletics: 2}
  centre: {is: creature, at: [9, 0]}
  edge: {is: creature, at: [12, 4]}
  past_edge: {is: creature, at: [14, 1]}
  corner: {is: creature, at: [13, 4]}
steps:
  - {do: attack, by: ada, effect: {shape: blast, diameter: 10, damage: 4}, at: [9, 0], dice: {attack: [5, 1]}}
  - do: wait
expect: {centre.damage_taken: 4, edge.damage_taken: 4, past_edge.damage_taken: 0, corner.damage_taken: 0}
---
title: An odd diameter keeps its half metre, and a blast spares nobody, not even the attacker
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  bo: {is: creature, at: [3, 1]}
steps:
  - {do: attack, by: ada, effect: {shape: blast, diameter: 3, damage: 4}, at: [1, 1], dice: {attack: 5}}
  - do: wait
expect: {ada.damage_taken: 4, bo.damage_taken: 0}
---
title: A beam is as wide at its start as at its end, and runs its length past the aiming point
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  first: {is: creature, at: [1, 1]}
  last: {is: creature, at: [6, -1]}
  wide: {is: creature, at: [3, 2]}
  far: {is: creature, at: [7, 0]}
  level: {is: creature, at: [0, 1]}
  behind: {is: creature, at: [-1, 0]}
steps:
  - {do: attack, by: ada, effect: {shape: beam, length: 6, width: 2, damage: 4}, at: [2, 0], dice: {attack: 5}}
  - do: wait
expect:
  first.damage_taken: 4
  last.damage_taken: 4
  wide.damage_taken: 0
  far.damage_taken: 0
  level.damage_taken: 0
  behind.damage_taken: 0
  ada.damage_taken: 0
---
title: A cone reaches its full width only at its far end
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
  near_wide: {is: creature, at: [1, 2]}
  halfway: {is: creature, at: [1, 3]}
  corner: {is: creature, at: [-2, 6]}
  past_corner: {is: creature, at: [3, 6]}
  far: {is: creature, at: [0, 7]}
steps:
  - {do: attack, by: ada, effect: {shape: cone, length: 6, width: 4, damage: 4}, at: [0, 1], dice: {attack: 5}}
  - do: wait
expect:
  near_wide.damage_taken: 0
  halfway.damage_taken: 4
  corner.damage_taken: 4
  past_corner.damage_taken: 0
  far.damage_taken: 0
---
title: A beam or a cone needs a length and a direction
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
steps:
  - {do: attack, by: ada, effect: {shape: beam, diameter: 6, damage: 4}, at: [3, 0], refused: true}
  - {do: attack, by: ada, effect: Flamethrower, at: [0, 0], refused: true}
---
title: An attacker is never inside their own beam
pieces:
  ada: {is: creature, at: [0, 0], athletics: 1}
steps:
  - {do: attack, by: ada, effect: {shape: beam, length: 6, width: 1, damage: 4}, at: [6, 0], dice: {attack: 5}}
  - {do: evade, by: ada, to: [1, 0]}
  - do: wait
expect: {ada.damage_taken: 0}
