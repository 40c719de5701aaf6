# Takes five stomps, each while a wall has stunned him. He shoots at whoever keeps above his rush. After two stomps he
# also leaps, and lands with a shot to each side. After three he is faster, and each crash brings stones down.
warden:
  extends: [any_enemy, any_boss, boss_feel]
  components:
    Body: {type: dynamic, size: [3, 3], mass: 20, facing: left}
    Motor: {speed: 7, jump_height: 3.5, time_to_apex: 0.5, fall_gravity: 1.3, max_jumps: 1}
    Life: {health: 5, hurt_grace: 1.2, knockback: [0, 0], respawn_delay: 1.2}
    Stompable: {bounce: 26, linger: 1.2}
    BossBar: {title: The Warden}
    Sprite: {sheet: boss}
    Feel:
      on:
        state_changed.rampage: {particles: dust, count: 4, from: 0, fall: -8, every: 0.04}
        state_changed.rise: {shake: 0.25}
    Brain:
      start: sleep
      interrupts:
        - {when: hurt, to: hurt}
      states:
        sleep:
          enter: [{disable: Stompable}]
          next:
            - {when: {variable: $channel}, to: rise}
        rise:
          enter: [face, {disable: Stompable}, {play: warn}, {sound: boss_roar}]
          next:
            - {when: {after: 0.7}, to: stalk}
        stalk:
          enter: [{enable: Hazard}]
          do: [{chase: 3}]
          next:
            - {when: {all: [{after: 0.6}, {not: {near: {ahead: 40, behind: 40}}}]}, to: aim}
            - {when: {all: [{after: 0.6}, {health_below: 4}]}, to: crouch}
            - {when: {after: 0.9}, to: warn}
        aim:
          enter: [face, {play: warn}, {sound: warn}]
          next:
            - {when: {after: 0.6}, to: fire}
        fire:
          enter: [{shoot: {archetype: pellet, speed: 10, aim: true}}, {sound: shoot}]
          next:
            - {when: {after: 0.5}, to: warn}
        crouch:
          enter: [face, {play: warn}, {sound: warn}]
          next:
            - {when: {after: 0.6}, to: leap}
        leap:
          enter: [jump]
          do: [{charge: 8}]
          next:
            - {when: grounded, to: quake}
        quake:
          enter: [{shoot: {archetype: pellet, speed: 10}}, {shoot: {archetype: pellet, speed: 10, angle: 180}}, {sound: shoot}]
          next:
            - {when: {after: 0.7}, to: warn}
        warn:
          enter: [face, {play: warn}, {sound: warn}]
          next:
            - {when: {all: [{after: 0.7}, {health_below: 3}]}, to: rampage}
            - {when: {after: 0.8}, to: charge}
        charge:
          enter: [{play: charge}, {sound: charge}]
          do: [{charge: 13}]
          next:
            - {when: {any: [wall_ahead, {after: 4}]}, to: stunned}
        rampage:
          enter: [{play: charge}, {sound: charge}]
          do: [{charge: 16}]
          next:
            - {when: {any: [wall_ahead, {after: 4}]}, to: crash}
        crash:
          enter:
            - {spawn: {archetype: falling_stone, offset: [-6, 11.5]}}
            - {spawn: {archetype: falling_stone, offset: [-13, 13.5]}}
            - {spawn: {archetype: falling_stone, offset: [-20, 13.5]}}
          next:
            - {to: stunned}
        stunned:
          enter: [{play: stunned}, {sound: bonk}, {enable: Stompable}, {disable: Hazard}]
          next:
            - {when: {after: 1.8}, to: rise}
        hurt:
          enter: [{play: hurt}, {disable: Hazard}, {disable: Stompable}]
          next:
            - {when: {after: 1.2}, to: rise}

# Starts slowly, so that it is seen in time, and breaks on whatever it meets.
falling_stone:
  components:
    Body: {type: kinematic, size: [1.5, 1.5], layer: projectile, mask: [terrain, prop]}
    Gravity: {acceleration: 14}
    Hazard:
    Projectile:
    Lifetime: {time: 4}
    Sprite: {sheet: cracked, layer: 15}
    Feel: {on: {expired: {sound: thud, particles: rubble, count: 8, spread: 8, fall: 30}}}
