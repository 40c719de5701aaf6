# The knockback of a hurt at the top of a jump lifts the player onto the wall.
legend: {P: tough_jumper, G: goal}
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
