# Three enemies in a row are steps over the gap.
legend: {P: jumper, G: goal, W: still_walker}
tiles: |
  .P..............................G.
  .........W......W......W..........
  ######......................######
needs: [platform]
enemies_return: true
entities:
  - {archetype: platform, at: [17, 0.5], size: [22, 0.5]}
