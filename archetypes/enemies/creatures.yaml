# These name each component that they need, as a mod may have removed it from the walker.
slime_small:
  extends: walker
  palette: true
  components:
    Body: {size: [1, 0.8]}
    WallSense:
    Patrol: {speed: 3.5}
    Stompable:
    Sprite: {sheet: slime_small}
    Feel: {on: {stomped: {sound: squelch, particles: goo, count: 7, fall: 25}}}

slime:
  extends: slime_small
  components:
    Body: {size: [1.8, 1.5]}
    Patrol: {speed: 2}
    Sprite: {sheet: slime}
    Rules:
      - when: stomped
        do:
          - {spawn: {archetype: slime_small, offset: [0.4, 0]}}
          - {face: back}
          - {spawn: {archetype: slime_small, offset: [0.4, 0]}}

# A stomp lights it. Whatever kills it sets it off, so one blast leads to the next.
bomb:
  extends: walker
  palette: true
  settings:
    fuse: {default: 1.5, description: "Seconds from the stomp to the blast."}
  components:
    Body: {size: [1.2, 1.2]}
    WallSense:
    Patrol: {speed: 1.5}
    Stompable: {harmless: true, linger: 0}
    Sprite: {sheet: bomb}
    Rules:
      - {when: {event: died}, do: [{spawn: {archetype: blast, offset: [0, -2.9]}}]}
    Brain:
      start: walking
      states:
        walking: {enter: [patrol], next: [{when: stomped, to: lit}]}
        lit: {enter: [{play: lit}, {sound: fuse}, {disable: Hazard}], next: [{when: {after: $fuse}, to: spent}]}
        spent: {enter: [kill]}

# Add player to Weapon.hurts for a blast that spares no one.
blast:
  components:
    Body: {type: kinematic, size: [7, 7], round: true, sensor: true, layer: projectile}
    Weapon: {hurts: [enemy, prop], blast: true}
    Lifetime: {time: 0.3}
    Sprite: {sheet: blast, layer: 22}
    Feel: {on: {sounded: {particles: cinder, count: 20, spread: 16, fall: 20, shake: 0.45}}}
    Rules:
      - {do: [{play: idle}, {sound: blast}, {noise: 24}]}
      - {when: {touched: prop}, do: [{push: {speed: [14, 20], who: other}}]}

# Follows the player, through walls too, but not while they face it.
wisp:
  extends: any_enemy
  remove: [Stompable]
  settings:
    range: {default: 30, description: "How near a player must be for it to follow."}
  components:
    Body: {size: [1.3, 1.3], sensor: true}
    Sprite: {sheet: wisp}
    Brain:
      start: shy
      states:
        shy:
          enter: [{play: shy}]
          next: [{when: {all: [{distance: $range}, {not: {faced_by: {is: player, within: $range}}}]}, to: following}]
        following:
          enter: [{sound: wisp}]
          do: [{chase: 3}]
          next: [{when: {any: [{faced_by: {is: player, within: $range}}, {not: {distance: $range}}]}, to: shy}]

crawler:
  extends: any_enemy
  remove: [Stompable]
  components:
    Crawl:
    Sprite: {sheet: crawler}

# Falls when a player is below it, and rises again.
dropper:
  extends: any_enemy
  remove: [Stompable]
  settings:
    reach: {default: 16, description: "How far below it a player sets it off."}
  components:
    Body: {size: [2.4, 2.4]}
    Sprite: {sheet: dropper}
    Feel: {on: {state_changed.landed: {sound: thud, particles: dust, count: 10, from: 0, spread: 10, shake: 0.25}}}
    Brain:
      start: waiting
      states:
        waiting: {next: [{when: {near: {below: $reach, ahead: 0.5, behind: 0.5}}, to: warning}]}
        warning: {enter: [{play: warn}], next: [{when: {after: 0.25}, to: falling}]}
        falling: {enter: [{play: fall}, {give: Gravity}], next: [{when: {any: [grounded, {after: 3}]}, to: landed}]}    # it may float
        landed: {enter: [{take: Gravity}], next: [{when: {after: 0.8}, to: rising}]}
        rising: {do: [{return_home: 4}], next: [{when: arrived, to: waiting}]}

fire_bar:
  settings:
    flames: {default: 5, description: "How many flames it has."}
    spin: {default: 90, description: "Degrees a second at which it turns, anticlockwise."}
  components:
    Body: {type: static, solid: true, layer: terrain}
    Sprite: {sheet: fire_bar, layer: 5}
    Parts:
      - {archetype: flame, offset: [0.8, 0], count: $flames, spin: $spin}

flame:
  components:
    Body: {type: kinematic, size: [0.7, 0.7], round: true, sensor: true, layer: projectile}
    Hazard:
    Sprite: {sheet: flame, layer: 15}
