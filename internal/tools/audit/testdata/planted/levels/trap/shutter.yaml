# The switch behind the start shuts the way for good.
legend: {P: jumper, G: goal, s: switch, U: shutter}
tiles: |
  ######################
  ......................
  ......................
  .s......P.......U...G.
  ######################
