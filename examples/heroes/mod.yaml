name: heroes
version: 1.0
description: Four heroes who play very differently, each with a level. All of it is YAML.
