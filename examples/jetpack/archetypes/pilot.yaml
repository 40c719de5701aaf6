pilot:
  extends: hero
  remove: [WallJump]
  components:
    Motor: {max_jumps: 1}
    Jetpack:
