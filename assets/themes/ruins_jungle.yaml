format: 1
music: ruins
sky: "#25285c"
tiles: ruins/tiles.png
backdrop:
  - {image: ruins_dusk/sky.png}
  - {image: ruins_dusk/far.png, parallax: 0.07}
  - {image: ruins_jungle/mid.png, parallax: 0.2}
  - {image: ruins_dusk/near.png, parallax: 0.42}
  - {image: ruins_dusk/fireflies.png, parallax: 0.6, drift: 4}
