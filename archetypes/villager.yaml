# Talks on use. The first answer sets a variable to 1, which a door can have as its channel.
villager:
  settings:
    title: Villager
    pages: ["Hello there. Few come this way.", "Shall I open the gate for you?"]
    accept: Yes, please.
    decline: Not now.
    channel: main
  components:
    Body: {type: static, size: [1.2, 1.7], sensor: true, facing: left}
    Sprite: {sheet: ledge/villager, layer: 9}
    Prompt: {text: "{use} Talk", range: 3}
    Feel: {on: {said: {sound: ledge/talk}, chose: {sound: ledge/choose}}}
    Rules:
      - when: {all: [{near: {is: player, within: 2.5}}, {pressed: {action: use, who: other}}]}
        do:
          - face
          - say: {title: $title, pages: $pages, choices: [{text: $accept, do: [{set: $channel}]}, $decline]}
