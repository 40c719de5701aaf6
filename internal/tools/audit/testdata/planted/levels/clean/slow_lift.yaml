# The way out of the hole is a lift that comes every 14 seconds.
legend: {P: jumper, G: goal}
tiles: |
  .P..............G.
  ######......######
  ######......######
  ######......######
  ######......######
  ######......######
  ######......######
  ######......######
  ##################
entities:
  - {archetype: platform_thin, at: [9, 7], components: {Path: {points: [[0, -5]], speed: 2.5, wait: 5}}}
