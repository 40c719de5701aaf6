# The gap is 9 wide.
legend: {P: jumper, G: goal}
tiles: |
  .P...................G.
  #######.........#######
needs: [platform]
entities:
  - {archetype: platform, at: [11.5, 0.5], size: [2, 0.5]}
