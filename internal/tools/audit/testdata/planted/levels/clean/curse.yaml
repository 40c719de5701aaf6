# The curse behind the start takes away the second jump, but the wall is 3 high.
legend: {P: double_jumper, G: goal, c: curse}
tiles: |
  ..........................G.
  ......................######
  ......................######
  ..c.........P.........######
  ############################
