# The one key also fits a door in the attic, up a ladder behind the start.
legend: {P: jumper, G: goal, k: key, L: locked_door, K: gem, A: locked_door}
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
