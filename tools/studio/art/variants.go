package main

import "maps"

// backdrops holds the layers of some themes, by the theme's name and then the layer's.
type backdrops map[string]map[string]*canvas

// meadowDusk is the meadow's own hills at sunset.
func meadowDusk(day map[string]*canvas) map[string]*canvas {
	return map[string]*canvas{
		"sky": layer(func(c *canvas) {
			gradient(c, 0x2c2c6c, 0x6c4c94, 0xdc7c84, 0xffc078, 0xffe0a0)
			starfield(c, 60, 140, 0xc8b8e8)
			halo(c, pt{400, 165}, 26, 0xfff0c0)
		}),
		"clouds": day["clouds"].relit(0xffc098, 0xc47898),
		"peaks":  day["peaks"].relit(0x845c98, 0xfcbca4),
		"hills":  day["hills"].relit(0x504480, 0x8c6494),
		"woods":  day["woods"].relit(0x2c3060, 0x484878),
	}
}

// cavernCrystal is a geode: the cavern's own rock, lit by what grows in it.
func cavernCrystal(plain map[string]*canvas) map[string]*canvas {
	const air ink = 0x54307c
	rose := ramp{0x6c2c78, 0x9c449c, 0xc864b8, 0xf0a0dc}
	cluster := func(c *canvas, root pt, turns, size float64, r ramp) {
		for _, s := range []struct{ lean, length float64 }{{-0.1, 0.55}, {0.11, 0.5}, {0.045, 0.78}, {-0.025, 1}} {
			c.shard(root, turns+s.lean, size*s.length+2, size/5+3, 0.8, r.dim().dim())
			c.shard(root, turns+s.lean, size*s.length, size/5, 0.8, ramp{2: r[1], 3: r[2]})
			c.line(1, r[3], root, root.toward(turns+s.lean, size*s.length-2))
		}
	}
	return map[string]*canvas{
		"depths": layer(func(c *canvas) { gradient(c, 0x1c1440, 0x38205c, 0x64348c, 0x9c54a8) }),
		"far":    plain["far"].relit(0x44286c, 0x583480),
		"crystals": layer(func(c *canvas) {
			scatter(4, 3, func(x, luck float64) { cluster(c, pt{x, 390}, 0.71+0.08*luck, 130+90*luck, rose.hazy(air, 0.58)) })
			scatter(5, 5, func(x, luck float64) { cluster(c, pt{x, 20}, 0.21+0.08*luck, 90+70*luck, amethyst.hazy(air, 0.45)) })
			scatter(9, 8, func(x, luck float64) { cluster(c, pt{x, 385}, 0.7+0.1*luck, 45+45*luck, rose.hazy(air, 0.35)) })
			land(c, func(x int) float64 { return 372 + 8*rolling(x, 5, 1) }, 0x38205c, 0x583480)
			c.rect(0, 0, c.w, 30, 0x281a4c)
		}),
		"near":  plain["near"].relit(0x221644, 0x3c2464),
		"motes": motes(60, blossom),
	}
}

// citadelDawn is the citadel's own towers on the morning after.
func citadelDawn(dark map[string]*canvas) map[string]*canvas {
	misty := func(c *canvas, from int, thickest float64) *canvas {
		mist(c, from, from+90, 0xf4d0b8, thickest)
		return c
	}
	return map[string]*canvas{
		"sky": layer(func(c *canvas) {
			gradient(c, 0x4464ac, 0x7c94cc, 0xd4b4c8, 0xffd8ac, 0xfff0c0)
			bloom(c, pt{470, 235}, 200, 150, 0xfff0c0, 0.45)
			halo(c, pt{470, 235}, 26, 0xfffce4)
		}),
		"clouds": dark["clouds"].relit(0xb8a8d0, 0xfff0d0),
		"far":    misty(dark["far"].relit(0xb8a0c0, 0xfff0d0), 270, 0.6),
		"near":   misty(dark["near"].relit(0x8478a8, 0xffe0b0), 300, 0.35),
	}
}

func allBackdrops() backdrops {
	all := backdrops{"meadow": meadowBackdrop(), "cavern": cavernBackdrop(), "citadel": citadelBackdrop()}
	all["meadow_dusk"] = meadowDusk(all["meadow"])
	all["cavern_crystal"] = cavernCrystal(all["cavern"])
	all["citadel_dawn"] = citadelDawn(all["citadel"])
	maps.Copy(all, ruinsBackdrops())
	maps.Copy(all, foundryBackdrops())
	maps.Copy(all, skyBackdrops())
	return all
}

// addThemes adds the pictures of every theme. A variant has no tiles of its own.
func (f files) addThemes(views backdrops) {
	worlds := map[string]theme{
		"meadow": meadow(), "cavern": cavern(), "citadel": citadel(), "ruins": ruins(), "foundry": foundry(), "sky": sky(),
	}
	for name, layers := range views {
		encoded := (*canvas).indexed
		if name == "meadow" || name == "cavern" || name == "citadel" {
			encoded = (*canvas).image
		}
		if t, tiled := worlds[name]; tiled {
			f.addPNG("assets/themes/"+name+"/tiles.png", encoded(t.tileset()))
		}
		for layer, c := range layers {
			f.addPNG("assets/themes/"+name+"/"+layer+".png", encoded(c))
		}
	}
}
