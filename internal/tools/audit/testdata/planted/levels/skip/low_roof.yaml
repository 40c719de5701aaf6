# A late jump under the low roof clears the gap of 4.
legend: {P: dash_jumper, G: goal}
tiles: |
  ###################
  ...................
  ...................
  .P...............G.
  #######....########
needs: [Dash]
