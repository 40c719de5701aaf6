# Leads to the entity called `at` in the level called `to`. With neither, it is only a place to arrive.
passage:
  resizable: true
  settings:
    to: {default: "", description: "The level that it leads to. Without it, its own."}
    at: {default: "", description: "The name of the entity there at which the players arrive."}
    enter: {default: touch, description: "What sets it off: touch, up, down or use."}
  components:
    Body: {type: static, size: [1.5, 3], sensor: true, layer: pickup}
    Passage: {to: $to, at: $at, enter: $enter}
    Sprite: {sheet: passage, layer: 2}
