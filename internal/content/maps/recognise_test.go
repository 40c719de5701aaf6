package maps_test

import (
	"os"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/maps"
)

func TestJSONIsAMapOnlyIfItHoldsOne(t *testing.T) {
	tmj, err := os.ReadFile("testdata/twin/csv.tmj")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		string(tmj):              true,
		"\ufeff" + string(tmj):   true,
		string(tmj[:len(tmj)/2]): true,
		ldtkText(ldtkTiles):      true,
		`{"type":"tileset","tilewidth":16,"grid":{"orientation":"orthogonal"}}`: false,
		`{"type":"template","object":{}}`:                                       false,
		`{"identifier":"Room","width":64,"layers":["Walls.png"]}`:               false,
		`{"frames":[],"meta":{"layers":[]}}`:                                    false,
		`{"tiles":"###"}`:                                                       false,
		`["layers", "infinite"]`:                                                false,
		"":                                                                      false,
	} {
		equal(t, text, maps.Sniff(files{"a.JSON": text}.fs(), "a.JSON"), want)
	}
	equal(t, "by its name", maps.Sniff(files{}.fs(), "a.tmx"), true)
}

func TestLDtkProjectMayEndInJSON(t *testing.T) {
	fsys := files{"a.json": ldtkText(ldtkTiles), "art/t.png": blankPNG(32, 16)}.fs()
	equal(t, "tiles", rows(load(t, fsys, "a.json", options).Grid), ".... .... #v..")
}

func TestOnlyLDtksCopiesAreBackups(t *testing.T) {
	for name, want := range map[string]bool{
		"levels/world/backups/backup_2024-03-01_10-20-30/world.ldtk":        true,
		"levels/world/Backups/world___2021-03-01__10-20-30.backup.ldtk":     true,
		"levels/world/backups/a1b2_2024-03-01_10-20-30_crash/world.json":    true,
		"levels/old/a1b2c3d4-0000-11ee-8c99_2024-03-01_10-20-30/world.ldtk": true,
		"levels/backups.ldtk":          false,
		"levels/no_backups/world.ldtk": false,
		"levels/backups/room.yaml":     false,
		"levels/backups/room.tmx":      false,
	} {
		equal(t, name, maps.IsBackup(name), want)
	}
}
