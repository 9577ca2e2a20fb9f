name: kiln
version: 1.1.0
description: Uses all that release 1.1 added to the language and to packs.
ranges: [range]
maps: {walls: Paper Screen, doors: Paper Screen}
yields: [potter.size]
secret: [Urn, perk Steady, pot.glaze]
