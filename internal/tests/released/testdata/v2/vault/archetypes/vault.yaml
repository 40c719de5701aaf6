coin:
  components:
    Body: {type: static, size: [0.6, 0.6], sensor: true, layer: pickup}
    Remembered:
    Sprite: {sheet: gem}
    Rules: [{when: {touched: player}, do: [{add: game.coins}, {sound: gem}, despawn]}]

boots:
  components:
    Body: {type: static, size: [0.6, 0.6], sensor: true, layer: pickup}
    Remembered:
    Sprite: {sheet: ledge/dash_crystal}
    Rules: [{when: {touched: player}, do: [{give: {Motor: {speed: 11}, who: other}}, {add: found}, {sound: ledge/crystal}, despawn]}]

key:
  extends: ledge:key
  components:
    Remembered:
