# A door ends the level.
door:
  extends: goal
  components:
    Sprite: {sheet: door, fit: true}
    Feel: {on: {activated: {sound: door}}}

# Water is a thing to collect.
water:
  extends: gem
  components:
    Body: {layer: [pickup, water]}
    Sprite: {sheet: water}
    Feel: {on: {activated: {sound: water}}}

# A slime is a harmless walker that only a dam stops.
slime:
  extends: walker
  remove: [Hazard, Stompable]
  components:
    Body: {size: [1, 1], mask: [terrain, water]}
    Patrol: {speed: 2}
    Sprite: {sheet: slime}
    Feel: {on: {turned: {sound: slime}}}

big_slime:
  extends: slime
  components:
    Body: {size: [1.5, 1.5]}

dam:
  components:
    Body: {type: static, size: [1, 1], solid: true, layer: water}
    Sprite: {sheet: water}

water_carrier:
  extends: hero
  components:
    Motor: {speed: 7}
