# The gap is 10 wide.
legend: {P: jumper, G: goal}
tiles: |
  .P....................G.
  #######..........#######
needs: [platform]
entities:
  - {archetype: platform, at: [12, 0.5], size: [2, 0.5]}
