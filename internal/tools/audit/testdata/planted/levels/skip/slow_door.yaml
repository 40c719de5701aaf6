# The door stays open just long enough for one who runs.
legend: {P: dash_jumper, G: goal, D: door, t: {archetype: timer_switch, with: {seconds: 2.1}}}
tiles: |
  ##############################
  ..............................
  ..............................
  .P..t...................D...G.
  ##############################
needs: [Dash]
