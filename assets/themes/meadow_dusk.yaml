format: 1
music: meadow
sky: "#2c2c6c"
tiles: meadow/tiles.png
backdrop:
  - {image: meadow_dusk/sky.png}
  - {image: meadow_dusk/clouds.png, parallax: 0.04, drift: 3}
  - {image: meadow_dusk/peaks.png, parallax: 0.08}
  - {image: meadow_dusk/hills.png, parallax: 0.2}
  - {image: meadow_dusk/woods.png, parallax: 0.4}
  - {image: ruins_dusk/fireflies.png, parallax: 0.6, drift: 4}
