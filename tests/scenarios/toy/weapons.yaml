weapon:
  Club: {power: 2d6}
  Dart: {power: d20}
  Great Club: {is: Club}
