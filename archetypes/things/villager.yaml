# Talks on use. The first answer turns its channel on for good, as a switch does, and a door can have the same one.
villager:
  settings:
    title: {default: Villager, description: "The name over what it says."}
    pages:
      default: ["Hello there. Few come this way.", "Shall I open the gate for you?"]
      description: What it says, a page at a time.
    accept: {default: "Yes, please.", description: "The answer that turns its channel on."}
    decline: {default: Not now., description: "The other answer."}
    channel: {default: main, description: "Accepting opens the doors that have the same channel."}
  components:
    Body: {type: static, size: [1.2, 1.7], sensor: true, facing: left}
    Sprite: {sheet: villager, layer: 9}
    Remembered:
    Prompt: {text: "{use} Talk", range: 3}
    Feel: {on: {said: {sound: talk}, chose: {sound: choose}}}
    Rules:
      - when: {all: [{near: {is: player, within: 2.5}}, {pressed: {action: use, who: other}}]}
        do:
          - face
          - say: {title: $title, pages: $pages, choices: [{text: $accept, do: [{send: {signal: accepted, who: self}}]}, $decline]}
      - {when: {heard: {signal: accepted, who: self}}, once: true, do: [{add: $channel}]}
      - {when: {all: [{heard: {signal: accepted, who: self}}, {not: {variable: $channel}}]}, do: [{set: $channel}]}
