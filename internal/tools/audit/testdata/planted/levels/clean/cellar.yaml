# The stairs lead to a room and back.
legend: {P: jumper, G: goal}
tiles: |
  .P..............G.
  ##################
entities:
  - {archetype: passage, name: stairs, at: [8, 1], with: {to: rooms/cellar, at: foot, enter: up}}
