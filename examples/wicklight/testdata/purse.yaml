tiles: |
  ........
  ........
  ########
entities:
  - {archetype: knight, at: [2, 1]}
  - {archetype: penny, at: [2, 1]}
