# Talks on use. The first answer sets a variable to 1, which a door can have as its channel.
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
    Prompt: {text: "{use} Talk", range: 3}
    Feel: {on: {said: {sound: talk}, chose: {sound: choose}}}
    Rules:
      - when: {all: [{near: {is: player, within: 2.5}}, {pressed: {action: use, who: other}}]}
        do:
          - face
          - say: {title: $title, pages: $pages, choices: [{text: $accept, do: [{set: $channel}]}, $decline]}
