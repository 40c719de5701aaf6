# The player has one heart.
legend: {P: jumper, G: goal}
tiles: |
  .....................G.
  ...............H#######
  ...............H#######
  ...............H#######
  .P.............H#######
  #######################
needs: [ladder]
entities:
  - {archetype: still_thornback, at: [13, 5.5]}
