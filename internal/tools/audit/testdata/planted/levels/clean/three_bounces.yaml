# The enemies in the gap can't be stomped.
legend: {P: jumper, G: goal, T: still_thornback}
tiles: |
  .P..............................G.
  .........T......T......T..........
  ######......................######
needs: [platform]
enemies_return: true
entities:
  - {archetype: platform, at: [17, 0.5], size: [22, 0.5]}
