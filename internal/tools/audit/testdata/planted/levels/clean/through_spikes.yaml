# The player has one heart.
legend: {P: jumper, G: goal}
tiles: |
  ........................
  ........................
  .P.....^^^^^^^^^^.....G.
  ########################
needs: [platform]
entities:
  - {archetype: platform, at: [12, 2.5], size: [3, 0.5]}
