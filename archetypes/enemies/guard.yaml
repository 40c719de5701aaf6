# Walks its beat. It goes to look at a noise and runs at whom it sees, searches where it lost them, gives up and goes home.
guard:
  extends: [any_enemy, any_navigator]
  settings:
    sight: {default: 10, description: "How far ahead it sees."}
    hearing: {default: 20, description: "The furthest that it hears."}
    speed: {default: 6, description: "How fast it runs at a player."}
    patience: {default: 8, description: "Seconds after its last sign of a player at which it stops looking for the place."}
  components:
    Returns: {always: true, reset: true}
    Senses: {sight: $sight, height: 5, ahead: true, hearing: $hearing}
    Sprite: {sheet: guard}
    Parts: [{archetype: guard_mark, offset: [0, 1.8]}]
    Brain:
      start: patrolling
      states:
        patrolling:
          enter: [{send: {signal: guard_calm, who: parts}}]
          do: [{charge: 2}]
          next:
            - &sees {when: {sensed: sight}, to: alarmed}
            - &hears {when: {sensed: hearing}, to: listening}
            - {when: {all: [grounded, {any: [{wall_ahead: 0.3}, {ledge_ahead: 0.4}, {after: 3}]}]}, to: pausing}
        pausing:
          next: [*sees, *hears, {when: {after: 0.8}, to: turning}]
        turning:
          enter: [{face: back}]
          next: [*sees, *hears, {to: patrolling}]
        listening:
          enter: [{face: {who: last_heard}}, {sound: puzzled}, {send: {signal: guard_doubt, who: parts}}]
          next: [*sees, {when: {after: 0.6}, to: investigating}]
        investigating:
          do: [{hunt: {to: last_known, speed: 3.5}}]
          next:
            - *sees
            - {when: {any: [arrived, {not: {sensed: {within: $patience}}}]}, to: searching}
        alarmed:
          enter: [{face: {who: last_seen}}, {sound: alarm}, {send: {signal: guard_alarm, who: parts}}]
          next: [{when: {after: 0.45}, to: hunting}]
        hunting:
          do: [{hunt: {to: last_known, speed: $speed}}]
          next:
            - {when: {all: [arrived, {not: {sensed: {within: 0.2}}}]}, to: searching}
            - {when: {not: {sensed: {within: $patience}}}, to: searching}
        searching:
          enter: [{sound: puzzled}, {send: {signal: guard_doubt, who: parts}}]
          next: [*sees, *hears, {when: {after: 1}, to: looking_back}]
        looking_back:
          enter: [{face: back}]
          next: [*sees, *hears, {when: {after: 1.2}, to: giving_up}]
        giving_up:
          enter: [{face: back}, {sound: shrug}, {send: {signal: guard_shrug, who: parts}}]
          next: [*sees, *hears, {when: {after: 0.9}, to: returning}]
        returning:
          enter: [{send: {signal: guard_calm, who: parts}}]
          do: [{hunt: {to: home, speed: 3}}]
          next: [*sees, *hears, {when: {any: [arrived, {all: [no_way, grounded, {after: 3}]}]}, to: patrolling}]

# Shows what is on a guard's mind.
guard_mark:
  palette: false
  components:
    Body: {type: kinematic, size: [0.875, 0.875], sensor: true}
    Sprite: {sheet: guard_mark, layer: 25, fit: true}    # what fits is never drawn mirrored
    Rules:
      - {when: {heard: {signal: guard_calm, who: parent}}, do: [{play: idle}]}
      - {when: {heard: {signal: guard_doubt, who: parent}}, do: [{play: doubt}]}
      - {when: {heard: {signal: guard_alarm, who: parent}}, do: [{play: alarm}]}
      - {when: {heard: {signal: guard_shrug, who: parent}}, do: [{play: shrug}]}
