# The enemy is the only step over the gap, and stays defeated.
legend: {P: jumper, G: goal}
tiles: |
  .P....................G.
  #######..........#######
entities:
  - {archetype: still_walker, at: [12, 0]}
