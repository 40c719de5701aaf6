# The bridge falls for good, so one who turns back or dies is cut off.
legend: {P: jumper, G: goal, b: brittle}
tiles: |
  .P.......................G.
  #######...b...b...b..######
