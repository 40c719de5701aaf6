# A boss fight is an arena, its gates and its boss. They share a channel: a variable that is 1 during the fight.

# Covers all the space between the gates. The fight starts once a player is inside, and clear of them.
arena:
  resizable: true
  settings:
    channel: {default: fight, description: "It is 1 during the fight. The gates and the boss have the same one."}
    heals: {default: 0, description: "The health that it gives each player back as the fight starts."}
  components:
    Body: {type: static, size: [36, 20], sensor: true, layer: pickup}
    Tags: "arena_${channel}"
    CameraZone: {while: $channel}
    Returns: {always: true, reset: true}
    Brain:
      start: waiting
      states:
        waiting:
          enter: [{set: {name: $channel, to: 0}}]
          next:
            - when:
                all:
                  - touching: player
                  - not: {ask: {who: other, if: {near: {who: "gate_${channel}", ahead: 2, behind: 2, above: 1, below: 1}}}}
                  - count: "boss_${channel}"
              to: fighting
        fighting:
          enter: [{set: $channel}]
          next:
            - {when: {not: {count: "boss_${channel}"}}, to: waiting}
            # Whoever has got out some other way must be able to come back in.
            - {when: {all: [{count: player}, {not: {touching: player}}]}, to: waiting}
    Rules:
      # An else is also done when the room is left, or the arena removed.
      - {when: {variable: $channel}, do: [{set: $channel}, {heal: {who: player, health: $heals}}], else: [{set: {name: $channel, to: 0}}]}
      # A partner who is outside is brought in, as soon as there is a safe place.
      - when:
          all:
            - variable: $channel
            - after: 0.2
            # Saying not twice forgets which player it was, so that the next line finds one who is inside.
            - not: {not: {ask: {who: player, if: {not: {near: {who: "arena_${channel}", above: 0.01}}}}}}
            - touching: player
        do: [{gather: other}]

# A solid comes back only when there is room for it, so a gate never shuts on a body.
arena_gate:
  resizable: true
  settings:
    channel: {default: fight, description: "It is shut during the fight in the arena that has the same channel."}
  components:
    Body: {type: static, size: [2, 4], solid: true, layer: terrain}
    Tags: "gate_${channel}"
    Sprite: {sheet: gate, layer: 4, fit: true}
    Rules:
      - {when: {not: {variable: $channel}}, do: [{disable: Body}, {play: open}], else: [{enable: Body}]}
      - when: {all: [{variable: $channel}, {has: Body}]}
        do: [{play: idle}, {sound: clang}]
        else: [{sound: door_open}]

# What an arena's boss has, besides Life. It starts afresh when the players do, until it is beaten.
any_boss:
  abstract: true
  settings:
    channel: {default: fight, description: "It fights in the arena that has the same channel."}
  components:
    Tags: "boss_${channel}"
    BossBar: {while: $channel}
    Remembered: {state: false}
    Returns: {always: true, reset: true}
    Rules:
      - {when: {event: died}, do: [{disable: Returns}]}
