# The cellar under the crumbling floor has spikes.
legend: {P: jumper, G: goal}
tiles: |
  .P..............G.
  #######...########
  #######...########
  #######...########
  #######...########
  #######..^########
  ##################
entities:
  - {archetype: crumble, at: [8.5, 5], size: [3, 1], with: {delay: 1}}
