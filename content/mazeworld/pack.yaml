name: mazeworld
version: 1.0.0
description: Explosives, mines and gas for a 2d6 game that is fought across four Sides.
ranges: [test-range]
authors:
  - The Petard project, after the rules published at mazeworld.net
license: MIT
yields: [attack.bruising]
