# The one key also fits the door on the left.
legend: {P: jumper, G: goal, k: key, L: locked_door}
tiles: |
  ##########################
  ..........................
  ..........................
  ....L....P..k......L....G.
  ##########################
