# A room of trap/vault.
legend: {L: locked_door}
tiles: |
  ##############
  ..............
  ..............
  .....L........
  ##############
entities:
  - {archetype: passage, name: stairs, at: [13, 1], with: {to: trap/vault, at: stairs}}
