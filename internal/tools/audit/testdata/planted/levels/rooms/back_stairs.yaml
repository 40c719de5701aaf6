# A room of skip/back_stairs.
tiles: |
  ##############
  ..............
  ..............
  ..............
  ##############
entities:
  - {archetype: passage, name: foot, at: [2, 1]}
  - {archetype: passage, at: [12, 1], with: {to: skip/back_stairs, at: landing}}
