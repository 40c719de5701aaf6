# The box, pushed to the wall, is a step.
legend: {P: jumper, G: goal, O: box}
tiles: |
  .....................G.
  ...............H#######
  ...............H#######
  ...............H#######
  ...............H#######
  .P....O........H#######
  #######################
needs: [ladder]
