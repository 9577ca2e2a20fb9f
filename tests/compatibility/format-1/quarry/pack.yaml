format: 1
name: quarry
version: 1.2.0
description: A game that uses every construct of the language.
authors: [The Petard project]
license: MIT
