# Winds through the air to the player, and lunges. A stomp on its head defeats it, and one on a segment shortens it.
worm:
  extends: any_enemy
  settings:
    segments: {default: 6, description: "How many follow its head."}
    speed: {default: 3.5, description: "In tiles a second."}
    range: {default: 10000, description: "How near a player must be for it to hunt."}
  components:
    Body: {size: [0.9, 0.9], facing: left}
    Returns: {always: true, reset: true}
    Flight: {turn: 150}
    Parts:
      - {archetype: worm_segment, count: $segments, gap: 0.75}
    Sprite: {sheet: worm, layer: 11, turns: true, offset: [0, -0.3]}
    Brain:
      start: waiting
      states:
        waiting: {next: [{when: {distance: $range}, to: hunting}]}
        hunting:
          do: [{hunt: {speed: $speed}}]
          next:
            - {when: {not: {distance: $range}}, to: waiting}
            - {when: {all: [{after: 0.5}, {sees_player: 5}]}, to: lunging}
        lunging:
          enter: [{play: bite}, {sound: worm}]
          do: [{chase: 6}]
          next: [{when: {after: 1.2}, to: hunting}]

worm_segment:
  extends: any_enemy
  palette: false
  remove: [Returns]
  components:
    Body: {size: [0.8, 0.8], sensor: true}
    Sprite: {sheet: worm_segment, turns: true, offset: [0, -0.35]}
