# The switch shuts the way for only 4 seconds.
legend: {P: jumper, G: goal, t: timer_switch, U: shutter}
tiles: |
  ######################
  ......................
  ......................
  .t......P.......U...G.
  ######################
