# The gap is 11 wide, for a player with two jumps.
legend: {P: double_jumper, G: goal}
tiles: |
  .P.....................G.
  #######...........#######
needs: [platform]
entities:
  - {archetype: platform, at: [12.5, 0.5], size: [2, 0.5]}
