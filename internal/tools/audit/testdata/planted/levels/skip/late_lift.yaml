# A jump from the top of the slow lift reaches the cliff.
legend: {P: jumper, G: goal, S: spring}
tiles: |
  ...................G.
  ..............#######
  ..............#######
  ..............#######
  ..............#######
  ..............#######
  ..............#######
  ..............#######
  .P..........S.#######
  #####################
needs: [spring]
entities:
  - {archetype: platform_thin, at: [9, 7], size: [3, 0.5], components: {Path: {points: [[0, -6]], speed: 2, wait: 3}}}
