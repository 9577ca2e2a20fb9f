# How long a cloud lasts is up to the tag that releases it, in clouds.rules.
gas:
  Smoke:
    description: Harmless, but it spoils aim and covers an escape. A mask is no help.
    ft: 2
    ir: 2
    filtered: false
    hides: true
  Tear Gas:
    description: It drives creatures off a Side.
    ft: 1
    pain: 7%
  Chlorine:
    description: A poison that hurts and maims.
    ft: 2
    pain: 9%
    limb_damage: 2
