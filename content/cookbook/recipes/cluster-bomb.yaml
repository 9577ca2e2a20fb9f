explosive:
  Cluster Bomb:
    description: A small burst, and then three more where nobody expects them.
    damage: 2d6
    radius: 1
    tags: [Cluster Bomblet]   # the tag Cluster, with the entry below as its argument
  Bomblet:
    description: One of the three in a Cluster Bomb.
    damage: 2d6+2
    radius: 1
