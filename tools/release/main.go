// Release builds the archives and the web folder. It needs Go and nothing else.
//
//	go run ./tools/release [-targets linux/amd64,web] [-out dist] [-version 1.2.0]
package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/version"
)

// A version goes into file names, a linker flag and a page.
var validVersion = regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+-]*$`)

// release is what all targets of one run share.
type release struct {
	root    string // of the module
	out     string
	version string
}

func main() {
	log.SetFlags(0)
	list := flag.String("targets", strings.Join(allTargets, ","), "what to build, separated by commas")
	out := flag.String("out", "dist", "the folder to write into")
	named := flag.String("version", "", "the version to stamp (default: from git describe)")
	gcflags := flag.Bool("gcflags", false, "print the value of -gcflags that releases use, and build nothing")
	flag.Parse()
	if *gcflags {
		fmt.Println(version.GCFlags)
		return
	}
	if flag.NArg() > 0 {
		log.Fatalf("error: unexpected argument %q; choose what to build with -targets", flag.Arg(0))
	}
	if err := run(*list, *out, *named); err != nil {
		log.Fatal("error: ", err)
	}
}

func run(list, out, named string) error {
	targets, err := parseTargets(list)
	if err != nil {
		return err
	}
	r, err := newRelease(out, named)
	if err != nil {
		return err
	}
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

func newRelease(out, named string) (release, error) {
	root, err := output("", nil, "go", "list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return release{}, err
	}
	if named == "" {
		described, _ := output(root, nil, "git", "describe", "--tags", "--always", "--dirty") // a source archive has no history
		named = cmp.Or(described, "devel")
	}
	r := release{root: root, out: out, version: strings.TrimPrefix(named, "v")}
	if !validVersion.MatchString(r.version) {
		return release{}, fmt.Errorf("%q can't be a version; pass -version with letters, digits, dots, + and -", named)
	}
	return r, os.MkdirAll(out, 0o755)
}

// ship builds one target, and returns the archive or folder that holds it.
func (r release) ship(t target) (string, error) {
	notices, err := r.notices(t, game)
	if err != nil {
		return "", err
	}
	program, err := r.build(t, game)
	if err != nil {
		return "", err
	}
	files := []file{{name: "NOTICES.txt", data: notices}}
	switch licence, err := os.ReadFile(filepath.Join(r.root, "LICENSE")); {
	case err == nil:
		files = append(files, file{name: "LICENSE.txt", data: licence})
	case !errors.Is(err, os.ErrNotExist):
		return "", err
	}
	if t == web {
		return r.writeWeb(program, files)
	}
	return r.writeArchive(t, program, files)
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
