any_foe:
  abstract: true
  components:
    Body: {type: kinematic, layer: enemy, mask: terrain, facing: left}
    Hazard:
    Sprite: {layer: 10}
    Feel:
      on:
        hurt: {sound: cut, particles: ash, flash: 0.15, freeze: 0.05}
        died: {sound: cut, particles: ash, count: 12, spread: 7, fall: -6, freeze: 0.07}

soot:
  extends: any_foe
  components:
    Body: {size: [1.4, 1.1]}
    WallSense:
    Patrol: {speed: 2}
    Life: {health: 2, hurt_grace: 0.3, respawn_delay: 0.1}
    Sprite: {sheet: soot}

# It is drawn to the lantern.
moth:
  extends: any_foe
  components:
    Body: {size: [1, 0.9], sensor: true}
    Sprite: {sheet: moth}
    Brain:
      start: rest
      states:
        rest: {do: [{return_home: 2}], next: [{when: {sees_player: 8}, to: follow}]}
        follow: {do: [{chase: 2.6}], next: [{when: {distance: {above: 11}}, to: rest}]}

watcher:
  settings: {aim: [0, -40], early: 0}
  components:
    Body: {type: static, sensor: true}
    Turret: {aim: $aim, early: $early}
    Glow: {radius: 2}
    Sprite: {sheet: watcher, layer: 5}
    Feel: {on: {fired: {sound: beam, particles: mote, count: 4}}}

# Its iron front turns the sword aside, except while it is dazed. Once wounded, it leaps too.
snuffer:
  extends: any_foe
  components:
    Body: {type: dynamic, size: [2.6, 2.8], mass: 20}
    Motor: {jump_height: 5, time_to_apex: 0.55, max_jumps: 1}
    Life: {health: 8, hurt_grace: 0.7, knockback: [0, 0], respawn_delay: 1}
    Guard: {side: front}
    Remembered: {state: false}
    Glow: {radius: 5}
    Sprite: {sheet: snuffer}
    Brain:
      start: wait
      states:
        wait: {next: [{when: {sees_player: 18}, to: stalk}]}
        stalk:
          enter: [{enable: Guard}, {enable: Hazard}]
          do: [{chase: 2}]
          next:
            - {when: {all: [{after: 1}, {health_below: 5}]}, to: crouch}
            - {when: {after: 1.2}, to: warn}
        warn: {enter: [face, {play: warn}, {sound: toll}], next: [{when: {after: 0.9}, to: charge}]}
        charge: {do: [{charge: 11}], next: [{when: wall_ahead, to: dazed}]}
        dazed:
          enter: [{play: dazed}, {disable: Guard}, {disable: Hazard}]
          next: [{when: {after: 2.6}, to: rise}]
        rise: {enter: [face, {play: warn}], next: [{when: {after: 0.6}, to: stalk}]}
        crouch: {enter: [face, {play: warn}], next: [{when: {after: 0.6}, to: leap}]}
        leap: {enter: [jump], do: [{charge: 6}], next: [{when: grounded, to: quake}]}
        quake:
          enter: [{spawn: {archetype: smoke, offset: [1.8, 0]}}, {face: back}, {spawn: {archetype: smoke, offset: [1.8, 0]}}]
          next: [{when: {after: 1}, to: warn}]
    Feel:
      on:
        blocked: {sound: clank, particles: mote, count: 2}
        landed: {sound: boom, particles: ash, count: 14, from: 0, spread: 12, shake: 0.35}
        state_changed.charge: {particles: ash, count: 2, from: 0, fall: -8, every: 0.06}
        state_changed.dazed: {sound: boom, particles: mote, count: 10, shake: 0.4}
        died: {sound: toll, particles: ash, count: 40, spread: 14, freeze: 0.3, shake: 0.6}

smoke:
  extends: any_foe
  components:
    Body: {size: [1, 0.9]}
    Projectile:
    Lifetime:
    Sprite: {sheet: soot}
    Brain: {start: roll, states: {roll: {do: [{charge: 8}]}}}
