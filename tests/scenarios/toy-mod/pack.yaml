name: toy-mod
version: "1.0"
requires: [toy]
