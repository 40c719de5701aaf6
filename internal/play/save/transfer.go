//go:build !js

package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/ledge-engine/ledge/lang"
)

// ImportHelp says where [Pick] finds a file.
var ImportHelp = lang.Mark("Takes the newest export in Downloads. Or drop one on the window.")

// Downloads is where exports go: the home folder's Downloads, or the home folder if it has none.
func Downloads() (string, error) {
	home, err := os.UserHomeDir()
	folder := filepath.Join(home, "Downloads")
	if info, missing := os.Stat(folder); missing != nil || !info.IsDir() {
		return home, err
	}
	return folder, err
}

// Deliver hands the player a file of this name and ending, over no other file, and says where it is.
func Deliver(name, ending string, data []byte) (where string, err error) {
	folder, err := Downloads()
	if err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		where = filepath.Join(folder, name+ending)
		if n > 1 {
			where = filepath.Join(folder, fmt.Sprintf("%s-%d%s", name, n, ending))
		}
		f, err := os.OpenFile(where, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		_, err = f.Write(data)
		err = errors.Join(err, f.Close())
		if err != nil {
			_ = os.Remove(where) // half an export would be taken for the newest
		}
		return where, err
	}
}

// Pick gives the newest export where [Deliver] puts them.
func Pick(game string) <-chan Picked {
	folder, _ := Downloads() // with no home, none is found
	files := os.DirFS(folder)
	names, _ := fs.Glob(files, game+"-save*.json") // an ID has no special characters
	missing := lang.Text("There is no {file} in {folder}. Put it there, or drop it on this window.", game+"-save.json", folder)
	picked := Picked{Err: errors.New(missing)}
	var newest time.Time
	for _, name := range names {
		info, err := fs.Stat(files, name)
		if err == nil && !info.ModTime().Before(newest) {
			newest, picked = info.ModTime(), PickedFrom(files, name)
		}
	}
	result := make(chan Picked, 1)
	result <- picked
	return result
}
