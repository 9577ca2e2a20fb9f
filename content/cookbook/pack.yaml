name: cookbook
version: 1.0.0
description: Eleven short homebrew recipes for wasteland, to play with or to copy.
requires: [wasteland]
authors:
  - The Petard project
license: MIT
