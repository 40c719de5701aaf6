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

# A checkpoint that can't be jumped over.
flag:
  extends: checkpoint
  settings:
    height: {default: 16, description: "How far above its foot it is reached, unless a ceiling comes first."}
  components:
    Checkpoint: {height: $height}

goal:
  extends: goal_feel
  components:
    Body: {type: static, size: [1.5, 3], sensor: true, layer: pickup}
    Goal:
    Sprite: {sheet: goal, layer: 2}
