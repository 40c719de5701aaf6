format: 1
music: meadow
sky: "#4a9be0"
tiles: meadow/tiles.png
backdrop:
  - {image: meadow/sky.png}
  - {image: meadow/clouds.png, parallax: 0.04, drift: 3}
  - {image: meadow/peaks.png, parallax: 0.08}
  - {image: meadow/hills.png, parallax: 0.2}
  - {image: meadow/woods.png, parallax: 0.4}
