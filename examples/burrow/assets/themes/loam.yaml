format: 1
music: cavern
sky: "#241530"
tiles: loam/tiles.png
backdrop:
  - {image: loam/far.png, parallax: 0.2}
