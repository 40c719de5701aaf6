format: 1
music: sky
sky: "#2c62c8"
tiles: sky/tiles.png
backdrop:
  - {image: sky/sky.png}
  - {image: sky/towers.png, parallax: 0.04, drift: 1}
  - {image: sky/far.png, parallax: 0.1}
  - {image: sky/isles.png, parallax: 0.2}
  - {image: sky/near.png, parallax: 0.4, drift: 6}
  - {image: sky/birds.png, parallax: 0.25, drift: 10}
