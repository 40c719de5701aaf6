# Nobody runs the 17.8 tiles to the door in 1.7 seconds.
legend: {P: dash_jumper, G: goal, D: door, t: {archetype: timer_switch, with: {seconds: 1.7}}}
tiles: |
  ##############################
  ..............................
  ..............................
  .P..t...................D...G.
  ##############################
needs: [Dash]
