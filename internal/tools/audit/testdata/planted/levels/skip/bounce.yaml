# A bounce off the enemy reaches the top.
legend: {P: jumper, G: goal, W: still_walker}
tiles: |
  .....................G.
  ...............H#######
  ...............H#######
  ...............H#######
  ...............H#######
  .P...........W.H#######
  #######################
needs: [ladder]
