# The enemy can't be stomped.
legend: {P: jumper, G: goal, T: still_thornback}
tiles: |
  .....................G.
  ...............H#######
  ...............H#######
  ...............H#######
  ...............H#######
  .P...........T.H#######
  #######################
needs: [ladder]
