# A gecko with a low jump, who climbs any wall for as long as her stamina lasts.
climber:
  extends: any_hero
  components:
    Motor: {speed: 8, jump_height: 3, time_to_apex: 0.32}
    WallClimb: {speed: 6, climb_cost: 6}
    Sprite: {sheet: climber}

# Gives the stamina back in the middle of a climb.
berry:
  components:
    Body: {type: static, size: [1.2, 1.2], sensor: true, layer: pickup}
    Sprite: {sheet: berry, layer: 8}
    Rules:
      - {when: {touching: player}, do: [{refill: other}, {hide: 2}, {sound: berry}]}
