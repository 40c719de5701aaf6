frog:
  extends: player
  remove: [WallJump]
  components:
    Motor: {air_control: 0, max_jumps: 0, speed: 4}
    Bounce: {floors: 0, ceilings: 0}
    Rules:
      - while: {all: [{held: jump}, grounded]}
        do: [{move: {name: squat, shows: crouch, ahead: 0}}]
      - when: {all: [{released: jump}, grounded]}
        do: [{push: {up: {held_for: jump, times: 30, plus: 10, max: 32}, x: {steering: right, times: 9}}}]
