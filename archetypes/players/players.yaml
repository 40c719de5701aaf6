# What every playable character has. It can run and jump, but has no wall moves.
any_player:
  abstract: true
  extends: player_feel
  components:
    Body:
      type: dynamic
      size: [1.2, 1.7]
      solid: true
      layer: player
      mask: [terrain, enemy, prop, pickup, projectile]
    Player:
    Motor:
    WallSense:
    Climb:
    Stomper:
    Life:
    Camera:
    Sprite: {sheet: hero, layer: 20}

# The precise style. Its numbers are the components' defaults.
player:
  extends: any_player
  components:
    WallJump:

# The game's own character: precise, forgiving, and with every move.
hero:
  extends: player
  components:
    CornerCorrection:
    LedgeNudge:
    ApexHang:
    WallMomentum:
    PlatformMomentum:
    Dash:
    Slam:
    Look:
