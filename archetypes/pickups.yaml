gem:
  extends: gem_feel
  components:
    Body: {type: static, size: [0.8, 0.8], sensor: true, layer: pickup}
    Pickup:
    Sprite: {sheet: gem, layer: 8}

checkpoint:
  extends: checkpoint_feel
  components:
    Body: {type: static, size: [1, 2], sensor: true, layer: pickup}
    Checkpoint:
    Sprite: {sheet: checkpoint, layer: 2}

goal:
  extends: goal_feel
  components:
    Body: {type: static, size: [1.5, 3], sensor: true, layer: pickup}
    Goal:
    Sprite: {sheet: goal, layer: 2}
