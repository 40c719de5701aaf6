# A room of clean/cellar.
tiles: |
  ##############
  ..............
  ..............
  ..............
  ##############
entities:
  - {archetype: passage, name: foot, at: [2, 1]}
  - {archetype: passage, at: [12, 1], with: {to: clean/cellar, at: stairs}}
