# yaml-language-server: $schema=schemas/campaign.schema.json
format: 1
title: "ember"
worlds:
  - {name: The start, levels: [first]}
extras: []
ending: Thank you for playing.
