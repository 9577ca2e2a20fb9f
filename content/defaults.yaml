# The game that commands assume when none is named.
game: wasteland

# What `--help` shows as examples: for `petard` itself, and for each command by name.
help:
  petard: |
    See a grenade go off:  petard run wasteland/grenade --explain
    See what there is:     petard show
    Write your own:        petard new my-pack
  run: |
    petard run wasteland/grenade --explain
    petard run wasteland/grenade --pack MY-PACK --set "grenade=MY BOMB"
  import: |
    petard import grenades.md --into MY-PACK --as explosive
    petard import kit.xlsx --into MY-PACK --as explosive --column "DMG=damage"
  odds: |
    petard odds wasteland/grenade "brick.hp" "brick.hp <= 0"
    To set your own explosive beside a known one:
    petard odds wasteland/test-range --pack MY-PACK \
      --vary "grenade=Frag Grenade,MY BOMB" --vary "range=5..35 by 15"
  compare: |
    petard compare wasteland/test-range --variant Falloff
    petard compare wasteland/test-range --pack MY-PACK --set "grenade=MY BOMB"
  rank: |
    petard rank --on wasteland/test-range
    petard rank MY-PACK --on wasteland/test-range --set armour=8
  tune: |
    petard tune "Nail Bomb" damage --like Dynamite --on wasteland/test-range
    petard tune "MY BOMB" damage --to 15 --on wasteland/test-range --pack MY-PACK
