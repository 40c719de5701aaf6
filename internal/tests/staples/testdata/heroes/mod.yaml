name: heroes
description: Heroes that are written in YAML alone.
