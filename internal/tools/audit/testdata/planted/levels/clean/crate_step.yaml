# Dying on the spikes brings the crate back.
legend: {P: jumper, G: goal, X: crate_big}
tiles: |
  .................G.
  .............######
  .............######
  .............######
  .............######
  ^....P.....X.######
  ###################
