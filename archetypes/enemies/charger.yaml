# Patrols, rushes when it sees the player, and is stunned when it hits a wall.
charger:
  extends: walker
  components:
    Body: {size: [1.6, 1.4]}
    Patrol: {speed: 2}
    Sprite: {sheet: charger}
    Brain:
      start: patrol
      states:
        patrol:
          enter: [patrol]
          next:
            - {when: {sees_player: {range: 11, height: 1.5, ahead: true}}, to: warn}
        warn:
          enter: [face, {play: warn}, {sound: warn}]
          next:
            - {when: {after: 0.55}, to: charge}
        charge:
          enter: [{play: charge}, {sound: charge}]
          do: [{charge: 13}]
          next:
            - {when: wall_ahead, to: stunned}
            - {when: {any: [ledge_ahead, {after: 3}]}, to: turn}
        stunned:
          enter: [{play: stunned}, {sound: bonk}, {disable: Hazard}]
          next:
            - {when: {after: 1.6}, to: turn}
        turn:
          enter: [{face: back}]
          next:
            - {when: {after: 0.4}, to: recover}
        recover:
          enter: [{enable: Hazard}]
          next:
            - {to: patrol}
