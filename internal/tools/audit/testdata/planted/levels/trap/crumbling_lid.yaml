# The floor gives way under one who stands still, over a cellar 5 deep.
legend: {P: jumper, G: goal}
tiles: |
  .P..............G.
  #######...########
  #######...########
  #######...########
  #######...########
  #######...########
  ##################
entities:
  - {archetype: crumble, at: [8.5, 5], size: [3, 1], with: {delay: 1}}
