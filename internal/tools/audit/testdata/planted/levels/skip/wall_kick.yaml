# One kick off the pillar reaches the top of the wall.
legend: {P: wall_jumper, G: goal}
tiles: |
  ...........#.........G.
  ...........#....H######
  ...........#....H######
  ................H######
  ................H######
  ................H######
  .P..............H######
  #######################
needs: [ladder]
