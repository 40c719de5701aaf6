# What the Foundry is built from.

# Kills a player whatever their health, and melts an enemy. Props float in it.
lava:
  resizable: true
  components:
    Body: {type: static, size: [6, 2], sensor: true, layer: prop}
    Hazard: {damage: 1000}
    Zone: {drag: 0.6, density: 4}
    Sprite: {sheet: lava, layer: 12, fit: true}
    Rules:
      - {when: {touched: enemy}, do: [{kill: other}]}

# A blast breaks it for good, and so does a barrel.
cracked_wall:
  resizable: true
  components:
    Body: {type: static, size: [2, 4], solid: true, layer: prop}
    Sprite: {sheet: cracked, layer: 5, fit: true}
    Life: {respawn_delay: 0.5}
    Remembered:
    Feel: {on: {died: {sound: crumble, particles: rubble, count: 24, spread: 11, fall: 30, shake: 0.25}}}
    Rules:
      - {when: {touched: barrel}, do: [kill]}

# Lets out a bomb, and another whenever none is near.
bomb_hatch:
  components:
    Body: {type: kinematic, size: [2, 3], sensor: true}
    Sprite: {sheet: bomb_hatch, layer: 1}
    Brain:
      start: opening
      states:
        opening: {enter: [{spawn: bomb}], next: [{when: {after: 0.1}, to: waiting}]}
        waiting: {enter: [{play: idle}], next: [{when: {not: {near: {is: bomb, within: 7}}}, to: loading}]}
        loading: {enter: [{play: open}], next: [{when: {after: 1}, to: opening}]}

# Drops 4 tiles when a player stands ahead of it. Over one end of a seesaw, it throws whoever is on the other.
drop_hammer:
  components:
    Body: {type: kinematic, size: [2.4, 2.4], solid: true, layer: prop, facing: left}
    Path: {points: [[0, -4]], wait: 0}
    Hazard:
    Sprite: {sheet: dropper, layer: 10}
    Rules:    # so that nobody can jump off it
      - {while: {near: {ahead: 0.15, behind: 0.15, above: 0.15}}, do: [{hurt: other}]}
    Feel: {on: {state_changed.rising: {sound: thud, particles: cinder, count: 10, from: 0, spread: 10}}}
    Brain:
      start: waiting
      states:
        waiting: {next: [{when: {all: [{near: {ahead: 6.5, below: 4.5}}, {ask: {who: other, if: grounded}}]}, to: falling}]}
        falling: {enter: [{play: fall}, {give: {Path: {speed: 45}}}, follow_path], next: [{when: arrived, to: rising}]}
        rising: {enter: [{give: {Path: {speed: 6}}}, follow_path], next: [{when: arrived, to: settling}]}
        settling: {enter: [{play: warn}], next: [{when: {after: 0.3}, to: waiting}]}

# A column of fire, as tall as its body. Props and enemies pass through it.
flame_jet:
  resizable: true
  components:
    Body: {type: static, size: [1, 3], sensor: true, layer: projectile}
    Hazard:
    Sprite: {sheet: flame, layer: 11, fit: true}

# Takes three stomps, and only while a blast has stunned it. It faces left, and expects a belt to bring it bombs.
# At first it only throws slag. After one stomp it also charges, and after two it leaps home from each charge.
furnace:
  extends: [any_enemy, boss_feel, any_boss]
  components:
    Body: {type: dynamic, size: [3.5, 4], mass: 20, facing: left}
    Motor: {speed: 9, jump_height: 6, time_to_apex: 0.55, fall_gravity: 1.3, max_jumps: 1}
    Life: {health: 3, hurt_grace: 1, knockback: [0, 0], respawn_delay: 1.2}
    Guard: {side: any}
    Stompable: {bounce: 28, linger: 1.2}
    BossBar: {title: The Furnace}
    Sprite: {sheet: furnace}
    Feel: {on: {state_changed.stoking: {particles: cinder, count: 3, from: 0.9, fall: -14, every: 0.1}}}
    Rules:
      # It swallows a bomb that reaches it, and one that is lit bursts.
      - while: {near: {who: bomb, ahead: 0.3, behind: 0.3}}
        do:
          - if:
              when: {has: {component: Hazard, who: other}}
              do: [{despawn: other}, {sound: flame}]
              else: [{kill: other}]
    Brain:
      start: asleep
      interrupts:
        - {when: hurt, to: hurt}
        - {when: {all: [{event: blocked}, {has: Hazard}]}, to: stunned}    # once for each blast
      states:
        asleep:
          enter: [{disable: Stompable}]
          next: [{when: {variable: $channel}, to: roaring}]
        roaring:
          enter: [{disable: Stompable}, {play: warn}, {sound: furnace}]
          next: [{when: {after: 0.9}, to: choosing}]
        going_home:
          do: [{return_home: 9}]
          next: [{when: arrived, to: resting}]
        resting:
          enter: [{face: left}]
          next:
            - &gulp {when: {ask: {who: {is: bomb, within: 20}, if: {not: {has: Hazard}}}}, to: gulping}
            - {when: {after: 0.6}, to: stoking}
        # It gapes at a lit bomb, and a player who lands on it too soon only bounces.
        gulping:
          enter: [{play: open}, {give: {Stompable: {harmless: true}}}, {enable: Stompable}]
          next: [{when: {after: 1.6}, to: roaring}]
        stoking:
          enter: [{play: open}, {sound: flame}]
          next:
            - *gulp
            - {when: {all: [{after: 0.9}, {health_below: 3}]}, to: showering}
            - {when: {after: 0.9}, to: throwing}
        throwing:
          enter: [{play: throw}, {sound: shoot}, {shoot: {archetype: slag, speed: 21, angle: 58, count: 2, spread: 28}}]
          next: [*gulp, {when: {after: 1.4}, to: choosing}]
        showering:
          enter: [{play: throw}, {sound: shoot}, {shoot: {archetype: slag, speed: 24, angle: 64, count: 4, spread: 11}}]
          next: [*gulp, {when: {after: 1.6}, to: choosing}]
        choosing:
          enter: [{enable: Hazard}, {face: left}]
          next:
            - {when: {health_below: 3}, to: warning}
            - {to: going_home}
        warning:
          enter: [{play: warn}, {sound: warn}]
          next: [{when: {after: 0.9}, to: charging}]
        charging:
          enter: [{play: charge}, {sound: charge}]
          do: [{charge: 19}]
          next: [{when: {any: [wall_ahead, {after: 4}]}, to: turning}]
        turning:
          enter: [{sound: clang}, {face: right}]
          next:
            - {when: {all: [{after: 0.6}, {health_below: 2}]}, to: leaping}
            - {when: {after: 0.6}, to: going_home}
        leaping:
          enter: [jump]
          do: [{charge: 9}]
          next: [{when: grounded, to: splashing}]
        splashing:
          enter: [{sound: shoot}, {shoot: {archetype: slag, speed: 17, angle: 90, count: 2, spread: 60}}]
          next:
            - {when: {wall_ahead: 10}, to: going_home}
            - {when: {after: 0.6}, to: leaping}
        stunned:
          enter: [{play: stunned}, {sound: bonk}, {give: {Stompable: {harmless: false}}}, {enable: Stompable}, {disable: Hazard}]
          next: [{when: {after: 3}, to: roaring}]
        hurt:
          enter: [{play: hurt}, {disable: Stompable}]
          next: [{when: {after: 1}, to: roaring}]

# What the Furnace throws.
slag:
  extends: pellet
  components:
    Body: {size: [0.7, 0.7]}
    Gravity: {acceleration: 28}
    Sprite: {sheet: slag}
    Feel: {on: {expired: {particles: cinder, count: 5, spread: 5, fall: 20}}}
