format: 1
music: title
sky: "#0b0a12"
tiles: keep/tiles.png
backdrop:
  - {image: keep/wall.png, parallax: 0.4}
