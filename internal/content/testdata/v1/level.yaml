# Format 1. Every later release must open this file as it is.
format: 1
name: First steps
theme: cavern
music: boss
enemies_return: true
legend:
  W: walker
  "*": {archetype: gem, name: prize}
tiles: |
  ...........*....
  .....W....===.H.
  .../###\......H.
  ##########^^####
entities:
  - {archetype: player, at: [1, 1]}
  - {archetype: walker, name: Enemy_A, at: [11.5, 3], components: {Patrol: {start_direction: 1}}}
  - {archetype: goal, at: [13, 1]}
