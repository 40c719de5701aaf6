# The lift goes up once, with or without the player.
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
  - {archetype: last_lift, at: [12, 1], components: {Path: {points: [[0, 6]], speed: 3}}}
