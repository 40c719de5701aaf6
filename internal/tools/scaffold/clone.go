package scaffold

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing/fstest"

	"golang.org/x/mod/modfile"

	"github.com/ledge-engine/ledge/internal/version"
)

// Module is the path by which a game imports Ledge.
const Module = version.Module

// useClone points a game's go.mod at a clone, and takes the clone's requirements and sums, so that the game
// needs no `go mod tidy`, and builds with the very versions that Ledge is tested with.
func useClone(files fstest.MapFS, clone string) error {
	clone, err := filepath.Abs(clone)
	if err != nil {
		return err
	}
	text, textErr := os.ReadFile(filepath.Join(clone, "go.mod"))
	sums, sumsErr := os.ReadFile(filepath.Join(clone, "go.sum"))
	if textErr != nil || sumsErr != nil || modfile.ModulePath(text) != Module {
		return fmt.Errorf("%s isn't a clone of Ledge; give --replace the folder that holds its go.mod and go.sum", clone)
	}
	theirs, theirsErr := modfile.ParseLax(filepath.Join(clone, "go.mod"), text, nil)
	ours, oursErr := modfile.Parse("go.mod", files["go.mod"].Data, nil)
	if err := errors.Join(theirsErr, oursErr); err != nil {
		return err
	}
	ours.AddNewRequire(Module, "v0.0.0", false)
	for _, r := range theirs.Require {
		ours.AddNewRequire(r.Mod.Path, r.Mod.Version, true)
	}
	ours.SetRequireSeparateIndirect(ours.Require)
	if theirs.Go != nil {
		err = ours.AddGoStmt(theirs.Go.Version)
	}
	err = errors.Join(err, ours.AddReplace(Module, "", clone, ""))
	ours.Cleanup()
	files["go.mod"].Data, files["go.sum"] = modfile.Format(ours.Syntax), &fstest.MapFile{Data: sums}
	return err
}
