# The bridge comes back.
legend: {P: jumper, G: goal, b: crumble}
tiles: |
  .P.......................G.
  #######...b...b...b..######
