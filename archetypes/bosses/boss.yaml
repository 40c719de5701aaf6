# Takes four stomps, and only while it is stunned. It charges until it has lost half its health; after that it
# also leaps, and lands with a shot to each side.
boss:
  extends: [any_enemy, boss_feel]
  components:
    Body: {type: dynamic, size: [3, 3], mass: 20, facing: left}
    Motor: {speed: 7, jump_height: 4.5, time_to_apex: 0.5, fall_gravity: 1.3, max_jumps: 1}
    Life: {health: 4, hurt_grace: 1.2, knockback: [0, 0], respawn_delay: 1.2}
    Stompable: {bounce: 26, linger: 1.2}
    Remembered: {state: false}
    Sprite: {sheet: boss}
    Brain:
      start: sleep
      interrupts:
        - {when: hurt, to: hurt}
      states:
        sleep:
          enter: [{disable: Stompable}]
          next:
            - {when: {sees_player: 16}, to: stalk}
        stalk:
          enter: [{disable: Stompable}, {enable: Hazard}]
          do: [{chase: 2.5}]
          next:
            - {when: {all: [{after: 0.7}, {health_below: 3}]}, to: crouch}
            - {when: {after: 1.2}, to: warn}
        warn:
          enter: [face, {play: warn}, {sound: warn}]
          next:
            - {when: {after: 0.8}, to: charge}
        charge:
          enter: [{play: charge}, {sound: charge}]
          do: [{charge: 13}]
          next:
            - {when: {any: [wall_ahead, ledge_ahead, {after: 4}]}, to: stunned}
        stunned:
          enter: [{play: stunned}, {sound: bonk}, {enable: Stompable}, {disable: Hazard}]
          next:
            - {when: {after: 2.4}, to: rise}
        hurt:
          enter: [{play: hurt}, {disable: Hazard}, {disable: Stompable}]
          next:
            - {when: {after: 1.2}, to: rise}
        rise:
          enter: [face, {play: warn}, {sound: boss_roar}]
          next:
            - {when: {after: 0.7}, to: stalk}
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
          enter:
            - {shoot: {archetype: pellet, speed: 10}}
            - {face: back}
            - {shoot: {archetype: pellet, speed: 10}}
            - {sound: shoot}
          next:
            - {when: {after: 0.7}, to: warn}
