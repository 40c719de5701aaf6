# The door in the attic takes another kind of key.
legend: {P: jumper, G: goal, k: key, L: locked_door, K: {archetype: key, with: {channel: other}}, A: {archetype: locked_door, with: {channel: other}}}
tiles: |
  ############################
  ............################
  ............################
  .K.A........################
  #########=H=################
  ..........H.................
  ..........H.................
  ..........H....P..k...L...G.
  ############################
