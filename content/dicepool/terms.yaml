# The rulebook names Athletics, Marksmanship and the Torso. The others are samples, and a mod can add more.
skill:
  athletics: {description: Throwing.}
  marksmanship: {description: Aiming a weapon.}
  demolitions: {description: Placing a charge or a mine.}
  sorcery: {description: Casting a spell.}

location:
  torso: {description: "The centre of mass, where an area effect strikes."}
  head: {description: What a burst overhead strikes.}
  arms: {description: What a trapped latch or parcel strikes.}
  legs: {description: What a mine strikes.}
