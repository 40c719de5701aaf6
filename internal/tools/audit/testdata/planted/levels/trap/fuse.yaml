# The door opens once, for 2 seconds.
legend: {P: jumper, G: goal, D: door, f: fuse_switch}
tiles: |
  ######################
  ......................
  ......................
  .P...f.........D....G.
  ######################
