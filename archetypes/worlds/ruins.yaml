# Hangs in water or air, and can't be stomped. It may drift to and fro.
urchin:
  extends: any_enemy
  remove: [Stompable, Returns]
  settings:
    to: {default: [0, 0], description: "How far it drifts, to the right and up."}
    speed: {default: 3, description: "How fast it drifts."}
  components:
    Body: {round: true, sensor: true}
    Path: {points: [$to], speed: $speed}
    Sprite: {sheet: crawler}

# Water that is drawn behind the terrain, so that it takes the shape of its basin.
pool:
  extends: water
  components:
    Sprite: {layer: -1}

# A pool that a switch moves. It goes all the way, stays while the switch is on, and goes back.
# Hide its lower part in the ground.
tide:
  extends: pool
  settings:
    channel: {default: main, description: "A switch with the same channel sets it going."}
    to: {default: [0, 5], description: "How far it goes, to the right and up."}
    speed: {default: 4, description: "How fast it goes."}
    stay: {default: 0, description: "The least time for which it stays there, in seconds."}
  components:
    Body: {type: kinematic}
    Path: {points: [$to], speed: $speed, wait: 0}
    Returns: {always: true, reset: true}
    Feel: {on: {state_changed.going: {sound: splash, shake: 0.15}}}
    Brain:
      start: resting
      states:
        resting: {next: [{when: {variable: $channel}, to: going}]}
        going: {enter: [follow_path], next: [{when: arrived, to: staying}]}
        staying: {next: [{when: {all: [{after: $stay}, {not: {variable: $channel}}]}, to: returning}]}
        returning: {enter: [follow_path], next: [{when: arrived, to: resting}]}

# Floats with a rider on it. Its mooring holds it against a current until it is stood on.
raft:
  extends: any_prop
  resizable: true
  components:
    Body: {size: [5, 1], mass: 2}
    Prop: {friction: 1.5}
    Joints: [{type: slider, axis: [0, 1]}]
    Sprite: {sheet: plank, fit: true}
    Rules:
      - {when: {stood_on: player}, once: true, do: [unjoin, {sound: creak}]}

# Walks the bed of a tide. A charge into a wall sets the variable rammed, until it is next hurt. While drain
# is set too, it is stranded, and a stomp hurts it. After one blow it also leaps, and after two it spits a fan.
crab:
  extends: [any_enemy, any_boss, boss_feel]
  remove: [Feel.on.stomped]
  components:
    Body: {type: dynamic, size: [4, 2.6], mass: 20, facing: left, mask: terrain}    # so that water doesn't float it
    Motor: {speed: 7, jump_height: 9.5, time_to_apex: 0.7, fall_gravity: 1.1, max_jumps: 1}
    Life: {health: 3, hurt_grace: 1, knockback: [0, 0], respawn_delay: 1.2}
    Stompable: {bounce: 26, linger: 1.2}
    BossBar: {title: The Crab}
    Sprite: {sheet: crab}
    Feel:
      on:
        stomped: {sound: knock, particles: spark, count: 6}
        hurt: {sound: boss_hit, particles: spark, count: 14, spread: 8, freeze: 0.12, flash: 0.2, shake: 0.3}
        state_changed.charge: {particles: bubble, count: 2, from: 0.3, fall: -12, every: 0.06}
        state_changed.gargle: {particles: bubble, count: 3, from: 0.9, fall: -20, every: 0.1}
        state_changed.crouch: {squash: 0.35, particles: dust, count: 10, from: 0, spread: 9}
        state_changed.dazed: {particles: rubble, count: 10, spread: 9, fall: 20, squash: -0.15, shake: 0.4}
        state_changed.stranded: {particles: droplet, count: 14, spread: 10, fall: 30, squash: 0.2, shake: 0.3}
    Brain:
      start: sleep
      states:
        sleep:
          enter: [{disable: Stompable}, &calm {set: {name: rammed, to: 0}}]
          next: [{when: {variable: $channel}, to: roar}]
        roar:
          enter: [face, {play: warn}, {sound: crab}, {disable: Stompable}]
          next: [{when: {after: 0.6}, to: stalk}]
        stalk:
          enter: [{enable: Hazard}]
          do: [{chase: 3.5}]
          next:
            - &strand {when: {all: [{variable: rammed}, {variable: drain}]}, to: stranded}
            - {when: {after: 0.6}, to: gargle}
        gargle:
          enter: [face, {sound: squelch}]
          next: [*strand, {when: {after: 0.7}, to: spit}]
        spit:
          enter:
            - {sound: shoot}
            - if:
                when: {health_below: 2}
                do: [{shoot: {archetype: water_ball, speed: 8, aim: true, count: 3, spread: 28}}]
                else: [{shoot: {archetype: water_ball, speed: 8, aim: true}}]
          next:
            - {when: {all: [{after: 0.5}, {health_below: 3}]}, to: crouch}
            - {when: {after: 0.5}, to: warn}
        crouch:
          enter: [face, {play: jump}, {sound: crab}]
          next: [*strand, {when: {after: 0.7}, to: leap}]
        leap:
          enter: [jump]
          do: [{charge: 6}]
          next: [{when: grounded, to: warn}]
        warn:
          enter: [face, {play: warn}, {sound: warn}]
          next: [*strand, {when: {after: 0.8}, to: charge}]
        charge:
          enter: [{play: charge}, {sound: skitter}]
          do: [{charge: 11}]
          next: [*strand, {when: {any: [wall_ahead, {after: 4}]}, to: dazed}]
        dazed:
          enter: [{play: hurt}, {sound: thud}, {set: rammed}, {give: {Stompable: {harmless: true}}}, {disable: Hazard}]
          next: [*strand, {when: {after: 2.4}, to: roar}]
        stranded:
          enter: [{play: stunned}, {sound: bonk}, {give: {Stompable: {harmless: false}}}, {disable: Hazard}]
          next: [{when: hurt, to: hurt}, {when: {not: {variable: drain}}, to: roar}]
        hurt:
          enter: [{play: hurt}, {disable: Stompable}, *calm]
          next: [{when: {after: 1}, to: roar}]

water_ball:
  extends: pellet
  components:
    Body: {size: [0.7, 0.7], mask: terrain}
    Sprite: {sheet: water_ball}
    Feel: {on: {expired: {particles: droplet, count: 6, fall: 30}}}
