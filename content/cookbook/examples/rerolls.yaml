title: Careful Packer rolls each 1 once more
pieces:
  ada: {is: creature, at: [0, 0], hp: 50, perks: [Careful Packer]}
  raider: {is: creature, at: [10, 0], hp: 50}
steps:
  - {do: throw, by: ada, explosive: Frag Grenade, at: [10, 0], dice: {attack: 20}}
  # The four dice show 1, 2, 1 and 5. The two 1s come up again as 6 and 1.
  - {do: wait, dice: {damage: [1, 2, 1, 5, 6, 1]}}
expect:
  raider.hp: 30   # 6 + 2 + 1 + 5, and the grenade's own 6
