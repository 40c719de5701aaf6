// Art paints the built-in sprites and themes, and those of examples/heroes, over those that are there.
//
//	go -C tools/studio run ./art [NAME...]
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// files maps a path in the repository to its content.
type files map[string][]byte

func (f files) addPNG(path string, img image.Image) {
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, img); err != nil {
		log.Fatal(err)
	}
	f[path] = data.Bytes()
}

func paint() files {
	f := files{}
	for name, clips := range sheets() {
		f.addSheet("assets/sprites/"+name, clips)
	}
	for name, clips := range fourHeroes() {
		f.addSheet("examples/heroes/assets/sprites/"+name, clips)
	}
	views := allBackdrops()
	f.addThemes(views)
	f.addMaps(views)
	// A modder who has only the binary and the manual needs a tileset to paint over.
	f["docs/images/tileset.png"] = f["assets/themes/meadow/tiles.png"]
	return f
}

func sheets() map[string][]clip {
	return map[string][]clip{
		"hero":         goat(teal, red).clips(),
		"hero_classic": goat(blue, gold).clips(),
		"hero_acrobat": goat(green, violet).clips(),
		"hero_dasher":  goat(orange, teal).clips(),
		"walker":       walker(), "charger": charger(), "cannon": cannon(), "pellet": pellet(), "flyer": flyer(),
		"spiky": spiky(), "hopper": hopper(), "boss": boss(),
		"crate": crate(22), "crate_big": crate(32), "crusher": crusher(),
		"block": block(), "platform": platform(), "platform_thin": thinPlatform(), "spring": spring(),
		"gem": gem(), "checkpoint": checkpoint(), "goal": goal(), "sign": sign(),
		"dust": dust(), "spark": spark(), "splinter": splinter(), "puff": puff(), "icons": icons(), "logo": logo(),
		"switch": lever(), "timer_switch": timerSwitch(), "plate": plate(), "door": door(), "locked_door": lockedDoor(),
		"teleporter": teleporter(), "passage": passage(), "prize_block": prizeBlock(), "fire_bar": fireBar(),
		"conveyor": conveyor(), "ice": ice(), "crumble": crumble(), "wind": wind(), "updraft": updraft(), "water": water(),
		"flip_zone": flipZone(),
		"key":       key(), "extra_life": extraLife(), "armour": armour(), "ember": ember(), "dash_crystal": dashCrystal(),
		"fire": fire(), "flame": flame(), "blast": blast(),
		"shellback": shellback(), "shell": shell(), "slime": slime(14, 22), "slime_small": slime(7.5, 12), "bomb": bomb(),
		"wisp": wisp(), "crawler": crawler(), "dropper": dropper(), "villager": villager(),
		"box": box(), "barrel": barrel(), "plank": plank(), "pivot": pivot(), "pulley": pulley(), "strider": strider(),
		"rope_link": ropeLink(), "chain_link": chainLink(), "wrecking_ball": wreckingBall(),
		"bubble": bubble(), "droplet": droplet(), "cinder": cinder(), "rubble": rubble(), "goo": goo(),
		"crab": crab(), "furnace": furnace(), "roc": roc(), "water_ball": waterBall(), "slag": slag(), "feather": feather(),
		"bomb_hatch": bombHatch(),
		"gate":       gate(), "cracked": cracked(), "lava": lava(), "cloud": cloudPlatform(), "balloon": balloon(),
		"flyer_drowsy": drowsyFlyer(), "map_marks": mapMarks(), "gauges": gauges(),
		"hornet": hornet(), "homing_missile": missile(), "launcher": launcher(), "worm": worm(), "worm_segment": wormSegment(),
		"hunter": hunter(), "companion": companion(), "guard": guard(), "guard_mark": guardMark(),
	}
}

func main() {
	log.SetFlags(0)
	root := flag.String("root", "../..", "the folder that holds assets/")
	flag.Parse()
	painted := paint()
	paths, err := painted.named(flag.Args())
	if err != nil {
		log.Fatal("error: ", err)
	}
	for _, path := range paths {
		file := filepath.Join(*root, path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, painted[path], 0o644)); err != nil {
			log.Fatal("error: ", err)
		}
	}
}

// named returns the paths of some sheets and themes, or with no names every path.
func (f files) named(names []string) (paths []string, err error) {
	all := slices.Sorted(maps.Keys(f))
	if len(names) == 0 {
		return all, nil
	}
	for _, name := range names {
		before := len(paths)
		for _, path := range all {
			if strings.Contains(path, "/"+name+".") || strings.Contains(path, "/"+name+"/") {
				paths = append(paths, path)
			}
		}
		if len(paths) == before {
			return nil, fmt.Errorf("there is no sheet or theme %q", name)
		}
	}
	return paths, nil
}
