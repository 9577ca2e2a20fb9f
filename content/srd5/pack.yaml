name: srd5
version: 1.0.0
description: Area spells, saving throws, cover and resistances in the manner of the fifth edition, on 5 ft tiles.
ranges: [test-range]
authors: [The Petard project]
license: >-
  CC BY 4.0. This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the
  Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed
  under the Creative Commons Attribution 4.0 International License available at
  https://creativecommons.org/licenses/by/4.0/legalcode. That material is restated and changed here.
maps: {walls: Wall, doors: Wall}
yields: [
  creature.footprint, obstacle.footprint, obstacle.along, obstacle.open,
  cast.corner, cast.cast_from, cast.size_in_tiles, cast.sphere_centre, cast.reached, hit.sheltered_by,
]
