# Samples: the rulebook gives no statistics.
creature:
  Contestant:
    description: Street clothes and a toolkit.
    armor_class: C2
    agility: 1
    toolkit_uses: 3
  Bandit:
    description: Light armour and little training.
    armor_class: A1
    ft: 7
  Commando:
    description: Good armour, a gas mask and night vision goggles.
    armor_class: A3
    agility: 1
    skills: {Thrown Weapons: 1, Ranged Weapons: 1}
    traits: [Gas Immunity, Night Vision]
  Riot Officer:
    description: A riot shield and a gas mask.
    armor_class: A2
    shield: plain
    traits: [Gas Immunity]
  EOD Technician:
    description: A fire-retardant suit that leaves the hands bare, and a blast-resistant shield.
    armor_class: A5
    agility: -2
    shield: blast_resistant
    fire_retardant: [head, upper_body, lower_body, left_arm, right_arm, left_leg, right_leg, left_foot, right_foot]
    skills: {Planted Explosives: 2}
    toolkit_uses: 5
  Shrine Maiden:
    description: Her shield of light stops every blast, shard and flame while it lasts.
    shield: special
    shield_hp: 20
  Guard Dog:
    description: Quick, and easily hurt.
    body: Quadruped
    sensitivity: 125%
    agility: 3
