# The side room comes out behind the door.
legend: {P: jumper, G: goal, k: key, L: locked_door}
tiles: |
  ########################
  ........................
  ........................
  ......P..k.....L......G.
  ########################
needs: [key]
entities:
  - {archetype: passage, at: [2, 1], with: {to: rooms/back_stairs, at: foot, enter: up}}
  - {archetype: passage, name: landing, at: [18, 1]}
