# Bodies that find their way. Each has the size and the moves of `player`, and runs a little slower.
any_navigator:
  abstract: true
  components:
    Body: {type: kinematic, size: [1.2, 1.7], mask: [terrain, prop]}
    Motor:
    WallSense:
    WallJump:
    Climb:
    Navigator:

# Comes for the nearest player from anywhere in the room.
hunter:
  extends: [any_enemy, any_navigator]
  settings:
    speed: {default: 6, description: "How fast it runs. Its jumps are as long as the player's."}
  components:
    Sprite: {sheet: hunter}
    Feel:
      on:
        jumped: {sound: snarl, particles: dust, count: 3, from: 0, squash: -0.2}
        landed: {particles: dust, count: 3, from: 0, squash: 0.25}
    Returns: {always: true, reset: true}
    Rules:    # or it would be stomped by coming up under the feet of one who stands or climbs
      - when: {any: [{moving: up}, {ask: {who: {is: player, nearest: true}, if: grounded}}]}
        do: [{disable: Stompable}]
        else: [{enable: Stompable}]
    Brain:
      start: hunt
      states:
        hunt: {do: [{hunt: {speed: $speed}}]}

# Follows the nearest player, from room to room.
companion:
  extends: any_navigator
  settings:
    travels: {default: true, description: "Whether it follows the players into other rooms."}
  components:
    Navigator: {travels: $travels}
    Sprite: {sheet: companion, layer: 19}
    Feel: {on: {jumped: {sound: yip, squash: -0.2}, landed: {particles: dust, count: 2, from: 0, squash: 0.25}}}
    Brain:
      start: follow
      states:
        follow: {do: [{hunt: {within: 2.5}}]}
