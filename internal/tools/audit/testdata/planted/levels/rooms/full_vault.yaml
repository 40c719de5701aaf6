# A room of clean/vault.
legend: {k: key, L: locked_door}
tiles: |
  ##############
  ..............
  ..............
  ..k..L........
  ##############
entities:
  - {archetype: passage, name: stairs, at: [13, 1], with: {to: clean/vault, at: stairs}}
