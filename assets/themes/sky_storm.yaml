format: 1
music: sky
sky: "#161a30"
tiles: sky/tiles.png
backdrop:
  - {image: sky_storm/sky.png}
  - {image: sky_storm/towers.png, parallax: 0.04, drift: 5}
  - {image: sky_storm/far.png, parallax: 0.1}
  - {image: sky_storm/isles.png, parallax: 0.2}
  - {image: sky_storm/near.png, parallax: 0.4, drift: 30}
  - {image: sky_storm/ceiling.png, parallax: 0.3, drift: 22}
  - {image: sky_storm/rain.png, parallax: 0.6, drift: 420}
