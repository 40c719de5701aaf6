# What every enemy has: it hurts to touch, and a stomp defeats it.
any_enemy:
  abstract: true
  extends: enemy_feel
  components:
    Body: {type: kinematic, layer: enemy, mask: [terrain, prop]}
    Hazard:
    Stompable:
    Returns:
    Sprite: {layer: 10}

walker:
  extends: any_enemy
  components:
    Body: {size: [1.6, 1.7]}
    WallSense: {reach: 0.14}
    Patrol:
    Sprite: {sheet: walker}

# A walker that can't be stomped.
thornback:
  extends: walker
  remove: [Stompable]
  components:
    Body: {size: [1.6, 1.2]}
    Patrol: {speed: 2.5}
    Sprite: {sheet: spiky}
