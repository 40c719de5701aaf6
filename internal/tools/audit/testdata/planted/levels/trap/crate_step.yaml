# The crate is the only step up, and a stomp breaks it.
legend: {P: jumper, G: goal, X: crate_big}
tiles: |
  .................G.
  .............######
  .............######
  .............######
  .............######
  .....P.....X.######
  ###################
