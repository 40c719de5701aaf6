# yaml-language-server: $schema=../schemas/archetypes.schema.json
sneak:
  extends: any_enemy
  components:
    Body: {size: [1.6, 1.7]}
    Sneak: {speed: 4}
    Sprite: {sheet: walker}
