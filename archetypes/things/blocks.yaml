# Ground, until it is stomped.
crate:
  extends: crate_feel
  components:
    Body: {type: static, size: [1.38, 1.38], solid: true, layer: prop}
    Stompable:
    Returns: {always: true}
    Sprite: {sheet: crate, layer: 5}

# Fills a gap two tiles wide.
crate_big:
  extends: crate
  components:
    Body: {size: [2, 2]}
    Sprite: {sheet: crate_big, fit: true}

# Can be pushed, stacked and stood on.
block:
  extends: block_feel
  components:
    Body: {type: dynamic, size: [2, 2], mass: 2, solid: true, layer: prop, mask: [terrain, prop, player, enemy]}
    Flattener:
    Gravity:
    Friction:
    Returns: {always: true, reset: true}
    Sprite: {sheet: block, layer: 5, fit: true}

# Give it Path.points to make it move.
platform:
  components:
    Body: {type: kinematic, size: [4, 0.5], solid: true, layer: prop}
    Path:
    Sprite: {sheet: platform, layer: 4, fit: true}

# A platform that can be jumped up through.
platform_thin:
  extends: platform
  components:
    Body: {one_way: true}
    Sprite: {sheet: platform_thin}

# A heavy platform that drops 5 tiles and rises again.
crusher:
  extends: platform
  components:
    Body: {size: [4, 3]}
    Path: {points: [[0, -5]], speed: 7, wait: 0.9}
    Sprite: {sheet: crusher}

spring:
  extends: spring_feel
  components:
    Body: {type: static, size: [1.4, 0.6], sensor: true, layer: prop}
    Spring:
    Sprite: {sheet: spring, layer: 3}

# A box of terrain that isn't on the grid. Maps make these from their solid objects.
solid:
  components:
    Body: {type: static, solid: true, layer: terrain}

# Give it Prompt.text.
sign:
  components:
    Body: {type: static, size: [1, 1], sensor: true}
    Prompt:
    Sprite: {sheet: sign, layer: 1}
