# The stairs lead to a room with no way back.
legend: {P: jumper, G: goal}
tiles: |
  .P..............G.
  ##################
entities:
  - {archetype: passage, name: stairs, at: [8, 1], with: {to: rooms/dead_end, at: foot, enter: up}}
