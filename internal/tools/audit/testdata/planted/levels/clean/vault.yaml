# The door in the other room has a key behind it.
legend: {P: jumper, G: goal, k: key, L: locked_door}
tiles: |
  ######################
  ......................
  ......................
  .....P..k......L....G.
  ######################
entities:
  - {archetype: passage, name: stairs, at: [1, 1], with: {to: rooms/full_vault, at: stairs}}
