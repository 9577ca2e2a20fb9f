name: glazes
version: 1.0.0
requires: [kiln >= 1.1]
