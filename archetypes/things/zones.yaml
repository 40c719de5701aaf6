# Each of these takes its size from Body.size, or from the rectangle that is drawn in a map.
any_floor:
  abstract: true
  resizable: true
  components:
    Body: {type: static, size: [4, 1], solid: true, layer: terrain}
    Sprite: {layer: 4, fit: true}

conveyor:
  extends: any_floor
  settings:
    speed: {default: 3, description: "How fast it carries things to the right. Below 0, to the left."}
  components:
    Surface: {speed: $speed}
    Sprite: {sheet: conveyor}

ice:
  extends: any_floor
  components:
    Surface: {grip: 0.1}
    Sprite: {sheet: ice}

# Gives way half a second after it is stood on, and comes back.
crumble:
  extends: any_floor
  settings:
    delay: {default: 0.5, description: "Seconds from being stood on to giving way."}
    away: {default: 2.5, description: "Seconds until it comes back."}
  components:
    Body: {size: [2, 1]}
    Returns: {always: true, reset: true}
    Sprite: {sheet: crumble}
    Feel: {on: {state_changed.gone: {sound: crumble, particles: rubble, count: 8, fall: 30}}}
    Brain:
      start: whole
      states:
        whole: {next: [{when: stood_on, to: shaking}]}
        shaking: {enter: [{play: shake}], next: [{when: {after: $delay}, to: gone}]}
        gone: {enter: [{hide: $away}], next: [{when: {has: Body}, to: whole}]}

any_zone:
  abstract: true
  resizable: true
  components:
    Body: {type: static, size: [6, 4], sensor: true, layer: prop}
    Sprite: {layer: 25, fit: true}

wind:
  extends: any_zone
  settings:
    speed: {default: [4, 0], description: "The speed of the air, to the right and up."}
  components:
    Zone: {current: $speed}
    Sprite: {sheet: wind}

# Lifts whatever can fall.
updraft:
  extends: any_zone
  settings:
    force: {default: [0, 130], description: "The acceleration of what is inside, to the right and up."}
  components:
    Zone: {force: $force, drag: 0.3}
    Sprite: {sheet: updraft}

# What is inside falls up. One that is itself upside down holds things upright.
flip_zone:
  extends: any_zone
  components:
    Zone: {flips: true}
    Sprite: {sheet: flip_zone, layer: 5}

water:
  extends: any_zone
  components:
    Zone: {drag: 0.45, gravity: -0.4, density: 1.25, swim: 6}
    Sprite: {sheet: water}
    Rules:
      - {when: {touched: {side: top}}, do: [{sound: splash}]}
