# The block is the only step up, and can be pushed into the corner on the left.
legend: {P: jumper, G: goal, B: block}
tiles: |
  ...................G.
  ................#####
  ................#####
  ................#####
  ................#####
  .P....B.........#####
  #####################
