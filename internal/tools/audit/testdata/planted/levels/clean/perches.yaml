# The single tiles among the spikes are too far apart.
legend: {P: jumper, G: goal}
tiles: |
  .P...^^^.^^^.^^^^^^^.^^^.^^^...G.
  #################################
needs: [platform]
entities:
  - {archetype: platform, at: [6, 2], components: {Path: {points: [[21, 0]], speed: 5}}}
