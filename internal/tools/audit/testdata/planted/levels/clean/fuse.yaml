# The door opens each time that the switch is touched.
legend: {P: jumper, G: goal, D: door, f: {archetype: timer_switch, with: {seconds: 2}}}
tiles: |
  ######################
  ......................
  ......................
  .P...f.........D....G.
  ######################
