# Down and jump drops through the thin floor, into a cellar 5 deep.
legend: {P: jumper, G: goal}
tiles: |
  .P..............G.
  #######====#######
  #######....#######
  #######....#######
  #######....#######
  #######....#######
  ##################
