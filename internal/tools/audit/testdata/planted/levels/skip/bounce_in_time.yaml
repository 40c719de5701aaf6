# A bounce off the walker reaches the top, when it has walked to the wall.
legend: {P: jumper, G: goal, w: walker}
tiles: |
  .....................G.
  ...............H#######
  ...............H#######
  ...............H#######
  ...............H#######
  .P..#...w......H#######
  #######################
needs: [ladder]
