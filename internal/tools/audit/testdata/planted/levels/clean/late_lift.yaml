# The lift stops 5 tiles under the cliff.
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
  - {archetype: platform_thin, at: [9, 3.5], size: [3, 0.5], components: {Path: {points: [[0, -2.5]], speed: 2, wait: 3}}}
