# The gap under the low roof is 7 wide.
legend: {P: dash_jumper, G: goal}
tiles: |
  ######################
  ......................
  ......................
  .P..................G.
  #######.......########
needs: [Dash]
