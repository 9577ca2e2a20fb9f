name: gravel
version: "0.3"
requires: [quarry >= 1.2]
