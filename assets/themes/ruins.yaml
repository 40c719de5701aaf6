format: 1
music: ruins
sky: "#3f9cb4"
tiles: ruins/tiles.png
backdrop:
  - {image: ruins/sky.png}
  - {image: ruins/far.png, parallax: 0.07}
  - {image: ruins/mid.png, parallax: 0.2}
  - {image: ruins/near.png, parallax: 0.42}
  - {image: ruins/rays.png, parallax: 0.3, drift: 2}
