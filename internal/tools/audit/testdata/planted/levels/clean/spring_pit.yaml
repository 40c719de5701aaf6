# The floor of the pit is a spring that throws the player out.
legend: {P: jumper, G: goal}
tiles: |
  .P.................G.
  #########..##########
  #########..##########
  #########..##########
  #########..##########
  #########..##########
  #####################
entities:
  - {archetype: spring, at: [10, 1], components: {Body: {size: [2, 1]}}}
