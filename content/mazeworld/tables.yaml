skill:
  Thrown Weapons: {description: "Grenades, and charges that are thrown into place."}
  Planted Explosives: {description: Charges and mines that are laid by hand.}
  Repairing: {description: Defusing and mending.}
  Ranged Weapons: {description: "A stand-in for the skill of any gun, bow or launcher."}

# The rulebook gives one row. Add others, and a critical success picks among them.
critical_effect:
  Pain and Limb Damage: {multiplier: 150%}
