# Flies to the player round walls. Several keep apart.
hornet:
  extends: any_enemy
  settings:
    speed: {default: 5, description: "In tiles a second."}
    range: {default: 10000, description: "How near a player must be for it to hunt."}
  components:
    Body: {size: [0.8, 0.8], facing: left}
    Returns: {always: true, reset: true}
    Flight: {turn: 540, apart: 1.4}
    Sprite: {sheet: hornet, offset: [0, -0.1]}
    Brain:
      start: hovering
      states:
        hovering: {next: [{when: {distance: $range}, to: hunting}]}
        hunting:
          enter: [{play: run}, {sound: buzz}]
          do: [{hunt: {speed: $speed}}]
          next: [{when: {not: {distance: $range}}, to: hovering}]
