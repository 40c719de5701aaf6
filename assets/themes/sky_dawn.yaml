format: 1
music: sky
sky: "#3c4494"
tiles: sky/tiles.png
backdrop:
  - {image: sky_dawn/sky.png}
  - {image: sky_dawn/towers.png, parallax: 0.04, drift: 1}
  - {image: sky_dawn/far.png, parallax: 0.1}
  - {image: sky_dawn/isles.png, parallax: 0.2}
  - {image: sky_dawn/near.png, parallax: 0.4, drift: 6}
  - {image: sky/birds.png, parallax: 0.25, drift: 10}
