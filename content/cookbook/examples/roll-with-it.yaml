title: Roll With It takes 5 off a blast for whoever chooses to fall
pieces:
  ada: {is: creature, at: [0, 0], hp: 50}
  bo: {is: creature, at: [10, 0], hp: 50, perks: [Roll With It]}
  cy: {is: creature, at: [10, 1], hp: 50, perks: [Roll With It]}
  di: {is: creature, at: [10, 2], hp: 15, perks: [Roll With It]}
steps:
  - {do: throw, by: ada, explosive: Frag Grenade, at: [10, 0], dice: {attack: 20}}
  - {do: wait, dice: {damage: [3, 3, 3, 3]}, answers: {bo.tumbles: true}}
expect:
  bo.hp: 37   # 12 and the grenade's own 6, less 5
  bo has Prone: true
  cy.hp: 32   # no answer, and 18 cannot drop cy, who takes it all
  cy has Prone: false
  di.hp: 2    # no answer, but 18 would drop di, who rolls
