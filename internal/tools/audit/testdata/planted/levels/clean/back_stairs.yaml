# The side room comes out before the door.
legend: {P: jumper, G: goal, k: key, L: locked_door}
tiles: |
  ########################
  ........................
  ........................
  ......P..k.....L......G.
  ########################
needs: [key]
entities:
  - {archetype: passage, at: [2, 1], with: {to: rooms/front_stairs, at: foot, enter: up}}
  - {archetype: passage, name: landing, at: [12, 1]}
