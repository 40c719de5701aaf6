# The enemy comes back after a death.
legend: {P: jumper, G: goal}
tiles: |
  .P....................G.
  #######..........#######
enemies_return: true
entities:
  - {archetype: still_walker, at: [12, 0]}
