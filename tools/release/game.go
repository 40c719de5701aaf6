package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/version"
)

// findMain returns the main package of a developer's game: the one in the working directory, or else the module's
// only one that opens Ledge's window.
func findMain(root string) (string, error) {
	const row = `{{if eq .Name "main"}}{{range .Deps}}{{if eq . "` + version.Module + `/app"}}{{$.Dir}}{{end}}{{end}}{{end}}`
	rows, err := output(root, host.env(), "go", "list", "-e", "-f", row, "./...")
	if err != nil {
		return "", err
	}
	here, err := os.Getwd()
	if err != nil {
		return "", err
	}
	folders := strings.FieldsFunc(rows, func(r rune) bool { return r == '\n' })
	switch {
	case slices.Contains(folders, here):
		return here, nil
	case len(folders) == 0:
		return "", fmt.Errorf("no main package in %s imports %s/app; run this in your game's module", root, version.Module)
	case len(folders) > 1:
		return "", fmt.Errorf("this module has several games (%s); name one with -main", strings.Join(folders, ", "))
	}
	return folders[0], nil
}

// askGame builds the game for this machine, and has it say who it is.
func (r release) askGame() (about identity.About, err error) {
	const patience = time.Minute
	folder, err := os.MkdirTemp("", "ledge-release")
	if err != nil {
		return about, err
	}
	defer os.RemoveAll(folder)
	program := filepath.Join(folder, "game.exe")
	if err := r.compile(host, host.env(), program); err != nil {
		return about, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, program, "about")
	cmd.Dir, cmd.Stderr = r.main, &stderr
	printed, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(printed, &about)
	}
	if err != nil {
		const advice = "its main must call app.Game's Main, and print nothing first"
		return about, fmt.Errorf("the game didn't answer the command about (%w); %s\n%s", err, advice, stderr.String())
	}
	return about, nil
}

// unnamed returns a name for a game that states none, from the path of its module.
func unnamed(module string) (identity.About, error) {
	name := path.Base(majorVersion.ReplaceAllString(module, ""))
	game, err := identity.New(name, "", "", nil)
	if err != nil {
		return identity.About{}, fmt.Errorf("the game states no name; start it with app.Game, and set its Name (%w)", err)
	}
	return identity.About{Name: game.Name, ID: game.ID}, nil
}

var majorVersion = regexp.MustCompile(`/v\d+$`)

const host = target(runtime.GOOS + "/" + runtime.GOARCH)

// findGame finds the main package, unless its folder is given, and learns which game that is.
func (r *release) findGame(folder string) error {
	// In a workspace, go list would name every module.
	module, err := output(r.root, []string{"GOWORK=off"}, "go", "list", "-m", "-f", "{{.Path}}")
	if err != nil {
		return err
	}
	ledgeMain := filepath.Join(r.root, "cmd", "ledge")
	switch {
	case folder != "":
		r.main, err = filepath.Abs(folder)
	case module == version.Module:
		r.main = ledgeMain
	default:
		r.main, err = findMain(r.root)
	}
	if err != nil {
		return err
	}
	r.isLedge = module == version.Module && r.main == ledgeMain
	if r.isLedge {
		r.game, err = identity.Ledge().About()
		return err
	}
	fmt.Println("asking the game for its name, version and icon")
	r.game, err = r.askGame()
	if err != nil || r.game.Own {
		return err
	}
	log.Print("warning: this game states no name, so its window and its saves are Ledge's; start it with app.Game")
	r.game, err = unnamed(module)
	return err
}

// chooseVersion takes the version that is named, or else the game's own, or else the one that git describes.
func (r *release) chooseVersion(named string) error {
	if named == "" && r.game.Own && r.game.Version != version.Unknown {
		return nil
	}
	if named == "" {
		described, _ := output(r.root, nil, "git", "describe", "--tags", "--always", "--dirty") // a source archive has no history
		named = cmp.Or(described, version.Unknown)
	}
	r.game.Version = strings.TrimPrefix(named, "v")
	if !validVersion.MatchString(r.game.Version) {
		return badVersion(named)
	}
	r.stamp = version.LDFlag(r.game.Version)
	if r.game.Own {
		r.stamp = version.GameLDFlag(r.game.Version)
	}
	return nil
}

func badVersion(named string) error {
	return fmt.Errorf("%q can't be a version; pass -version with letters, digits, dots, + and -", named)
}

// A version goes into file names, a linker flag and a page.
var validVersion = regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+-]*$`)

var leadingNumbers = regexp.MustCompile(`^[vV]?(\d{1,4}(?:\.\d{1,4}){0,2})(?:$|[^0-9A-Za-z])`)

// numericVersion is the version for where Windows and macOS allow only numbers.
func (r release) numericVersion() string {
	if match := leadingNumbers.FindStringSubmatch(r.game.Version); match != nil {
		return match[1]
	}
	return "0"
}
