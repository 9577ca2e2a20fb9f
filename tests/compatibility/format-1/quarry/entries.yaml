ore:
  Tin: {worth: 2, description: Common., notes: {cost: 3}}
  Fine Tin: {is: Tin, purity: 80%}
charge:
  Squib: {power: 1d4+1, marks: [Touchy]}
  Soft Squib: {is: Squib, marks: {add: [Muffled], remove: [Touchy]}}
  Plain Squib: {is: Squib, marks: {only: []}}
digger:
  Mole: {grit: 5, bag: [Squib, {is: Squib, power: 3}], haul: {Tin: 1}}
