# Keeps the view inside it while the player is. It can't be seen, and stops nothing.
camera_zone:
  resizable: true
  settings:
    while: {default: "", description: "If set, it holds only while this variable isn't 0."}
    alive: {default: "", description: "If set, it holds only while something with this name, archetype or tag is alive."}
    seconds: {default: 0.6, description: "How long the view takes to move in and out."}
  components:
    Body: {type: static, size: [40, 22], sensor: true, layer: pickup}
    CameraZone: {while: $while, alive: $alive, seconds: $seconds}
