// Assets makes the game's pictures and sounds. Run it from the game's folder, with go generate.
// Writing the music needs oggenc, from vorbis-tools.
package main

import (
	"log"
	"maps"
	"os"
	"path/filepath"
)

// files are contents by path.
type files map[string][]byte

func main() {
	all, err := music()
	if err != nil {
		log.Fatal(err)
	}
	maps.Copy(all, pictures())
	maps.Copy(all, effects())
	for path, data := range all {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(path, data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
