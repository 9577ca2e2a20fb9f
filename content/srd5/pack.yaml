name: srd5
version: 1.0.0
description: Area spells, saving throws, cover and resistances in the manner of the fifth edition, on 5 ft tiles.
authors: [The Petard project]
license: >-
  CC BY 4.0. Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC
  (https://dnd.wizards.com/resources/systems-reference-document), which is licensed under CC BY 4.0
  (https://creativecommons.org/licenses/by/4.0/legalcode)
