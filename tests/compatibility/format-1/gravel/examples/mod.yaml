title: A mod's fields, spreadsheet, patch and namesake
pieces:
  ann: {is: digger, at: [0, 0], knacks: [Fixed]}
  bob: {is: digger, at: [0, 0], knacks: [quarry.Fixed]}
steps:
  - {do: dig, by: ann, ore: Grey Tin, dice: {blow: 1}, expect: {dig.gain: 15}}
  - {do: dig, by: bob, ore: Slate, expect: {dig.gain: 21}}
expect: {ore.Slate.purity: 12.5%}
