# yaml-language-server: $schema=schemas/campaign.schema.json
format: 1
title: "ember"
worlds:
  - {name: The start, levels: [first]}
ending: Thank you for playing.
