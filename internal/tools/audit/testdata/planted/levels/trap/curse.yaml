# The curse behind the start takes away the second jump, which the wall needs.
legend: {P: double_jumper, G: goal, c: curse}
tiles: |
  ..........................G.
  ......................######
  ......................######
  ......................######
  ......................######
  ..c.........P.........######
  ############################
