explosive:
  Thumper Grenade:
    is: Concussion Grenade       # start from wasteland's entry
    description: Clears a room, as far as its walls.
    tags: {add: [Hurls 3]}   # keep its tags, and add one
