hopper:
  extends: any_enemy       # hurts to touch, and can be stomped
  components:
    Body: {size: [1.2, 1.1]}
    Gravity:
    Hopper:
    Sprite: {sheet: hopper}
    Feel:
      on:
        hopped: {sound: spring, particles: dust, squash: -0.3}
        landed: {squash: 0.3}
