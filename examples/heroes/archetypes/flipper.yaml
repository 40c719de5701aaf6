# A bat who can't jump. The key turns her over instead, and she falls the other way.
flipper:
  extends: any_hero
  remove: [ApexHang]
  components:
    Motor: {speed: 9, max_jumps: 0, max_fall_speed: 16}
    Sprite: {sheet: flipper}
    Rules:
      - {when: {all: [{pressed: jump}, grounded]}, do: [flip]}
