# Samples: the rulebook gives no statistics.
weapon:
  Pistol: {damage: 1d8+2, ap: 3}
  Hunting Rifle: {damage: 2d8+2, ap: 5}
