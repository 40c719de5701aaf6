format: 1
music: ruins
sky: "#0f1a30"
tiles: slate/tiles.png
backdrop:
  - {image: slate/far.png, parallax: 0.2}
