// Release builds the archives and the web folder of the game in whose module it runs. It needs Go and nothing else.
//
//	go run github.com/ledge-engine/ledge/tools/release [-targets linux/amd64,web] [-out dist] [-version 1.2.0] [-main DIR]
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/version"
)

// release is what all targets of one run share.
type release struct {
	// root and main are the folders of the module and of the game's main package.
	root, main string
	out        string
	game       identity.About
	// isLedge is whether the game is Ledge itself.
	isLedge bool
	// stamp is the linker flag that gives the program its version, or empty if it states its own.
	stamp string
	// words are the web page's, in each language.
	words []pageWords
}

// options are the flags that say what to release.
type options struct{ targets, out, version, main string }

func main() {
	log.SetFlags(0)
	var o options
	flag.StringVar(&o.targets, "targets", strings.Join(allTargets, ","), "what to build, separated by commas")
	flag.StringVar(&o.out, "out", "dist", "the folder to write into")
	flag.StringVar(&o.version, "version", "", "the version to stamp (default: the game's own, or from git describe)")
	flag.StringVar(&o.main, "main", "", "the folder of the game's main package (default: the module's only game)")
	gcflags := flag.Bool("gcflags", false, "print the value of -gcflags that releases use, and build nothing")
	flag.Parse()
	if *gcflags {
		fmt.Println(version.GCFlags)
		return
	}
	if flag.NArg() > 0 {
		log.Fatalf("error: unexpected argument %q; choose what to build with -targets", flag.Arg(0))
	}
	if err := run(o); err != nil {
		log.Fatal("error: ", err)
	}
}

func run(o options) error {
	targets, err := parseTargets(o.targets)
	if err != nil {
		return err
	}
	r, err := newRelease(o)
	if err != nil {
		return err
	}
	r.warnOfLicence()
	for i, t := range targets {
		fmt.Printf("[%d/%d] building %s\n", i+1, len(targets), t)
		start := time.Now()
		path, err := r.ship(t)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		fmt.Printf("      wrote %s in %s\n", path, time.Since(start).Round(time.Second))
	}
	return r.writeChecksums()
}

func parseTargets(list string) ([]target, error) {
	var targets []target
	for name := range strings.SplitSeq(list, ",") {
		name = strings.ToLower(strings.TrimSpace(name))
		if !slices.Contains(allTargets, name) {
			return nil, fmt.Errorf("there is no target %q; %s", name, diag.Suggest(name, allTargets))
		}
		targets = append(targets, target(name))
	}
	return targets, nil
}

func newRelease(o options) (release, error) {
	goMod, err := output("", nil, "go", "env", "GOMOD")
	if err != nil {
		return release{}, err
	}
	if goMod == "" || goMod == os.DevNull {
		return release{}, errors.New("there is no go.mod here or above; run this in your game's module")
	}
	r := release{root: filepath.Dir(goMod), out: o.out}
	if o.version != "" && !validVersion.MatchString(strings.TrimPrefix(o.version, "v")) {
		return r, badVersion(o.version)
	}
	if err := r.findGame(o.main); err != nil {
		return r, err
	}
	if err := r.chooseVersion(o.version); err != nil {
		return r, err
	}
	return r, os.MkdirAll(o.out, 0o755)
}

// ship builds one target, and returns the archive or folder that holds it.
func (r release) ship(t target) (string, error) {
	notices, err := r.notices(t, r.main)
	if err != nil {
		return "", err
	}
	files, err := optionalFile(r.root, "LICENSE.txt", "LICENSE", "LICENSE.txt", "LICENSE.md")
	if err != nil {
		return "", err
	}
	files = slices.Insert(files, 0, file{name: "NOTICES.txt", data: notices})
	if t == web {
		return r.shipWeb(files)
	}
	program, err := r.build(t, spare{})
	if err != nil {
		return "", err
	}
	dressed, err := r.dressed(t, program)
	if err != nil {
		return "", err
	}
	return r.writeArchive(t, append(files, dressed...))
}

// writeChecksums covers this version's archives, those of earlier runs too.
func (r release) writeChecksums() error {
	var sums []byte
	for _, name := range allTargets {
		archive := r.archiveName(target(name))
		data, err := os.ReadFile(filepath.Join(r.out, archive))
		if errors.Is(err, os.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), archive)
	}
	if sums == nil {
		return nil
	}
	return os.WriteFile(filepath.Join(r.out, "SHA256SUMS"), sums, 0o644)
}
