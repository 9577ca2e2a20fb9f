# The rulebook names these weapons but gives no statistics: every Pain, LDV and number of shards is a sample.
explosive:
  # Hand grenades
  M67:
    description: A fragmentation grenade.
    pain: 45%
    ldv: 6
    tags: [Fragmentation 1d4]
  Type 86P:
    description: A mini-grenade.
    pain: 30%
    ldv: 5
    tags: [Fragmentation 1d2]
  HE Grenade:
    description: An explosion and nothing else.
    pain: 60%
    ldv: 8
  HE-I Grenade:
    description: An explosion that sets its victims on fire.
    pain: 35%
    ldv: 4
    tags: [Incendiary]
  Molotov Cocktail:
    description: Fire alone. It has no fuze to break, so it is never a dud.
    explosion: none
    failure_type: miss
    tags: [Incendiary]
  Flashbang Grenade: {explosion: none, tags: [Flashbang]}
  Smoke Grenade: {explosion: none, tags: [Smoke]}
  Mini Smoke Grenade: {explosion: none, tags: [Mini Smoke]}
  Tear Gas Grenade: {explosion: none, tags: [Tear Gas]}
  Mini Tear Gas Grenade: {explosion: none, tags: [Mini Tear Gas]}
  Chlorine Gas Grenade: {explosion: none, tags: [Chlorine]}

  # Fired rounds
  Launcher Grenade:
    description: A high-explosive round for a grenade launcher.
    pain: 55%
    ldv: 7
    skill: Ranged Weapons
    failure_type: jam
  VOG-25P:
    is: Launcher Grenade
    description: It jumps before it bursts, over any cover.
    pain: 40%
    ldv: 5
    tags: [Bouncing, Fragmentation 1d3]
  Rocket:
    description: A high-explosive round for a rocket launcher.
    pain: 90%
    ldv: 2d6+6
    skill: Ranged Weapons
    failure_type: dud
  FRAG-12:
    description: An exploding shotgun shell.
    pain: 35%
    ldv: 4
    explosion: localized
    skill: Ranged Weapons
    failure_type: jam
  XPL Arrow:
    description: An exploding arrowhead.
    pain: 30%
    ldv: 3
    explosion: localized
    skill: Ranged Weapons
    failure_type: miss

  # Charges and mines
  Mini C4 Charge:
    description: It waits for its detonator.
    pain: 70%
    ldv: 10
    mode: command
  TS-50:
    description: A pressure mine.
    pain: 50%
    ldv: 8
    mode: pressure
  M18A1 Claymore:
    description: A directional mine that fires projectiles, and makes no explosion.
    pain: 75%
    ldv: 9
    explosion: none
    mode: directional
  SLAM:
    description: A multipurpose charge. Choose its mode as you throw or plant it.
    pain: 55%
    ldv: 7
    mode: timed
    modes: [command, timed, pressure, directional]
    tags: [Manual Timer]
