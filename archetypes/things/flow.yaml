# Scrolls the view from where it is placed, once a player comes near. It can't be seen.
scroller:
  settings:
    direction: {default: right, description: "right, left, up or down."}
    speed: {default: 4, description: "In tiles a second."}
    length: {default: 0, description: "How far it goes. 0 is to the edge of the room."}
    range: {default: 10, description: "It begins when a player is this near. With 0 it waits for the action scroll."}
    pushes: {default: true, description: "Whether the trailing edge pushes. If not, it kills."}
  components:
    Body: {type: static, size: [1, 1], sensor: true}
    Scroll: {direction: $direction, speed: $speed, length: $length, range: $range, pushes: $pushes}
    Remembered:

# Plays a scene when a player first enters it. It can't be seen.
cutscene:
  resizable: true
  settings:
    steps:
      default: [{wait: 0.4}, {say: {pages: ["Give this cutscene some steps."]}}]
      description: The actions of the scene, in order.
  components:
    Body: {type: static, size: [1, 6], sensor: true, layer: pickup}
    Remembered:
    Rules:
      - {when: {touched: player}, once: true, do: [{scene: {steps: $steps}}]}

# One more life, for players who have Lives. It is given once until the next game over.
extra_life:
  components:
    Body: {type: static, size: [0.9, 0.9], sensor: true, layer: pickup}
    Sprite: {sheet: extra_life, layer: 8}
    Remembered:
    Feel: {on: {died: {sound: prize, particles: spark}}}
    Rules:
      - {when: {touched: player}, once: true, do: [{add: game.lives}, kill]}
