# With a heart to spare, the player can run through the spikes.
legend: {P: tough_jumper, G: goal}
tiles: |
  ........................
  ........................
  .P.....^^^^^^^^^^.....G.
  ########################
needs: [platform]
entities:
  - {archetype: platform, at: [12, 2.5], size: [3, 0.5]}
