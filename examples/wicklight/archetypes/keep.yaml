any_fixture:
  abstract: true
  components:
    Body: {type: static, sensor: true, layer: pickup}
    Sprite: {layer: 2}

penny:
  extends: any_fixture
  components:
    Body: {size: [0.8, 0.8]}
    Remembered:
    Glow: {radius: 1.5}
    Sprite: {sheet: penny}
    Rules: [{when: {touched: player}, do: [{add: game.coins}, {sound: penny}, despawn]}]

# The two abilities. What a player is given goes with them from room to room, and into the save.
any_relic:
  abstract: true
  extends: any_fixture
  components:
    Body: {size: [1.4, 1.4]}
    Remembered:
    Glow: {radius: 6}
    Sprite: {sheet: relic}
    Feel: {on: {died: {sound: relic, particles: mote, count: 24, spread: 9, freeze: 0.3}}}

cloak:
  extends: any_relic
  components:
    Rules:
      - {do: [{play: cloak}]}
      - {when: {touched: player}, do: [{give: {Dash: {speed: 20, time: 0.25, exit_speed: 7, max_energy: 1}, who: player}}, kill]}

boots:
  extends: any_relic
  components:
    Rules:
      - {do: [{play: boots}]}
      - {when: {touched: player}, do: [{give: {Slam: {}, who: player}}, kill]}

cracked_floor:
  components:
    Body: {type: static, size: [4, 1], solid: true, layer: terrain}
    Remembered:
    Sprite: {sheet: cracked_floor}
    Feel: {on: {died: {sound: boom, particles: ash, count: 30, spread: 9, fall: 20}}}
    Rules: [{when: {all: [{event: {event: slam_landed, who: player}}, {stood_on: player}]}, do: [kill]}]

# Both have a setting called channel, so a reference in LDtk wires one to the other.
lever:
  extends: any_fixture
  settings: {channel: main}
  components:
    Body: {size: [1, 1.2]}
    Remembered:
    Glow: {radius: 3}
    Sprite: {sheet: lever}
    Rules: [{when: {touched: player}, once: true, do: [{set: $channel}, {play: "on"}, {sound: clank}]}]

portcullis:
  settings: {channel: main}
  components:
    Body: {type: static, size: [1, 3], solid: true, layer: terrain}
    Remembered:
    Sprite: {sheet: portcullis, layer: 4}
    Rules: [{when: {variable: $channel}, once: true, do: [{disable: Body}, {play: open}, {sound: boom}]}]

doorway:
  extends: passage
  settings: {enter: use}
  components:
    Glow:
    Prompt: {text: "{use} Enter", range: 2}
    Sprite: {sheet: doorway}

brazier:
  extends: any_fixture
  components:
    Body: {size: [1.2, 2]}
    Checkpoint:
    Glow: {radius: 6}
    Sprite: {sheet: brazier}
    Feel: {on: {activated: {sound: kindle, particles: mote, count: 12, from: 0.8, fall: -10}}}
    Rules: [{when: {touched: player}, do: [{heal: {who: other, health: 5}}]}]

plaque:
  extends: any_fixture
  settings: {text: ""}
  components:
    Prompt: {text: $text, range: 3}
    Sprite: {sheet: plaque}

chandler:
  extends: any_fixture
  components:
    Body: {size: [1.4, 2], facing: left}
    Glow: {radius: 10}
    Prompt: {text: "{use} Trade", range: 3}
    Sprite: {sheet: chandler}
    Rules: [{when: {all: [{near: {is: player, within: 3}}, {pressed: use}]}, do: [{send: shop}]}]

hearth:
  extends: any_fixture
  components:
    Body: {size: [2.5, 3]}
    Goal: {locked_by: snuffer}
    Glow: {radius: 0}
    Sprite: {sheet: hearth}
    Feel: {on: {unlocked: {sound: kindle}, activated: {sound: relic, particles: mote, count: 40, spread: 10, fall: -10}}}
    Rules: [{when: {count: {who: snuffer, at_most: 0}}, do: [{give: {Glow: {radius: 24}}}]}]
