# Ground, until it is stomped.
crate:
  extends: crate_feel
  components:
    Body: {type: static, size: [1.38, 1.38], solid: true, layer: prop}
    Stompable:
    Returns: {always: true}
    Sprite: {sheet: crate, layer: 5}

# Can be pushed, stacked and stood on.
block:
  extends: block_feel
  components:
    Body: {type: dynamic, size: [2, 2], mass: 2, solid: true, layer: prop, mask: [terrain, prop, player]}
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
