# The wall is 4 high.
legend: {P: jumper, G: goal, S: spring}
tiles: |
  ...............G.
  ...........######
  ...........######
  ...........######
  .P......S..######
  #################
needs: [spring]
