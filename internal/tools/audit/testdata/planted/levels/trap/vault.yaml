# The one key also fits a door in another room.
legend: {P: jumper, G: goal, k: key, L: locked_door}
tiles: |
  ######################
  ......................
  ......................
  .....P..k......L....G.
  ######################
entities:
  - {archetype: passage, name: stairs, at: [1, 1], with: {to: rooms/empty_vault, at: stairs}}
