# A channel is a variable that counts the switches which are on. A door is open while it is 1 or more.
any_switch:
  abstract: true
  settings:
    channel: {default: main, description: "It opens the doors that have the same channel."}
  components:
    Body: {type: static, size: [1, 1.2], sensor: true, layer: prop}
    Sprite: {layer: 3}

# On for good, once it is touched.
switch:
  extends: any_switch
  components:
    Sprite: {sheet: switch}
    Remembered:
    Rules:
      - {when: {touched: player}, once: true, do: [{add: $channel}, {play: "on"}, {sound: switch}]}

# On while anything weighs it down.
plate:
  extends: any_switch
  components:
    Body: {size: [2, 0.3]}
    Sprite: {sheet: plate}
    Rules:
      - when: stood_on
        do: [{add: $channel}, {play: "on"}, {sound: switch}]
        else: [{add: {name: $channel, amount: -1}}, {play: idle}, {sound: switch_off}]

# On for some seconds after it is touched.
timer_switch:
  extends: any_switch
  settings:
    seconds: {default: 4, description: "How long it stays on."}
  components:
    Sprite: {sheet: timer_switch}
    Feel: {on: {state_changed.running: {sound: tick, every: 0.5}}}
    Brain:
      start: waiting
      states:
        waiting: {next: [{when: {touching: player}, to: running}]}
        running:
          enter: [{add: {name: $channel, for: $seconds}}, {play: "on"}, {sound: switch}]
          next: [{when: {after: $seconds}, to: over}]
        over:
          enter: [{sound: switch_off}]
          next: [{to: waiting}]

# A solid comes back only when there is room for it, so a door never shuts on a body.
door:
  settings:
    channel: {default: main, description: "It is open while a switch with the same channel is on."}
  components:
    Body: {type: static, size: [1, 3], solid: true, layer: terrain}
    Sprite: {sheet: door, layer: 4}
    Remembered:
    Rules:
      - {when: {variable: $channel}, do: [{disable: Body}], else: [{enable: Body}]}
      - when: {not: {has: Body}}
        do: [{play: open}, {sound: door_open}]
        else: [{play: idle}, {sound: door_shut}]

# Its channel is a variable that counts the keys which are carried.
key:
  settings:
    channel: {default: keys, description: "It fits the locked doors that have the same channel."}
  components:
    Body: {type: static, size: [0.9, 0.9], sensor: true, layer: pickup}
    Sprite: {sheet: key, layer: 8}
    Remembered:
    Counter: {variable: $channel, icon: key, hide_zero: true}
    Feel: {on: {died: {sound: key, particles: spark}}}
    Rules:
      - {when: {touched: player}, once: true, do: [{add: {name: $channel, who: other}}, kill]}

locked_door:
  settings:
    channel: {default: keys, description: "It takes a key that has the same channel."}
  components:
    Body: {type: static, size: [1, 3], solid: true, layer: terrain}
    Sprite: {sheet: locked_door, layer: 4}
    Remembered:
    Rules:
      - when: {all: [{touching: player}, {variable: {name: $channel, who: other}}]}
        once: true
        do: [{add: {name: $channel, amount: -1, who: other}}, {disable: Body}, {play: open}, {sound: unlock}]

# Its twin is the nearest other teleporter on its channel.
teleporter:
  settings:
    channel: {default: main, description: "It leads to the other teleporter that has the same channel."}
  components:
    Body: {type: static, size: [1.6, 2.4], sensor: true, layer: prop}
    Sprite: {sheet: teleporter, layer: 2}
    Tags: "teleporter_${channel}"
    Rules:
      - when:
          all:
            - touched
            - not: {event: {event: respawned, who: other}}
            # A blast or a swing of a sword only reaches in.
            - not: {ask: {who: other, if: {all: [{has: Weapon}, {has: Lifetime}, {not: {has: Projectile}}]}}}
        do: [{teleport: {who: other, to: "teleporter_${channel}", then: [{sound: teleport}]}}]
