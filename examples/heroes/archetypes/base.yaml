# What the four share: one jump, and forgiveness. None has a dash, a wall jump or a use for ladders.
any_hero:
  abstract: true
  extends: any_player
  remove: [Climb]
  components:
    Motor: {max_jumps: 1}
    CornerCorrection:
    LedgeNudge:
    ApexHang:
    Look:
