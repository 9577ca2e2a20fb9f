title: An EMP Grenade hurts the robot, and spares the raider and the crate
pieces:
  ada: {is: creature, at: [0, 0], hp: 50}
  robot: {is: creature, at: [10, 1], hp: 50, features: [Robot], dt: {energy: 3}}
  raider: {is: creature, at: [10, -1], hp: 50}
  crate: {is: cover, at: [11, 0], durability: 15}
steps:
  - {do: throw, by: ada, explosive: EMP Grenade, at: [10, 0], dice: {attack: 20}}
  - {do: wait, dice: {damage: {total: 20}}}
expect:
  robot.hp: 27   # 20 + 6, less 3 DT
  raider.hp: 50
  raider.limb_damage.torso: 0
  crate.durability: 15
