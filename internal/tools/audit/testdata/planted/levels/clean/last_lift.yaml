# The lift comes back for one who steps off.
legend: {P: jumper, G: goal}
tiles: |
  ..................G.
  ..............######
  ..............######
  ..............######
  ..............######
  ..............######
  ..............######
  ..P...........######
  ####################
entities:
  - {archetype: platform_thin, at: [12, 1], components: {Path: {points: [[0, 6]], speed: 3}}}
