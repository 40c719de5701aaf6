package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// modified is the time of every archived file, so that the same source gives the same archive.
var modified = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// file is held in memory, because a Windows disk can't record that a program is executable.
type file struct {
	name       string
	data       []byte
	executable bool
	// linkTo, unless empty, makes it a link.
	linkTo string
}

// notInName matches what a game's own version may hold, and a file's name should not.
var notInName = regexp.MustCompile(`[^\pL\pM\pN.+-]+`)

func (r release) folderName(t target) string {
	version := strings.Trim(notInName.ReplaceAllString(r.game.Version, "_"), "_")
	return r.game.ID + "-" + version + "-" + strings.NewReplacer("/", "-", "darwin", "macos").Replace(string(t))
}

func (r release) archiveName(t target) string {
	if t.windows() {
		return r.folderName(t) + ".zip"
	}
	return r.folderName(t) + ".tar.gz"
}

// dressed returns a program in the form that its system's players expect.
func (r release) dressed(t target, program []byte) ([]file, error) {
	switch {
	case t.windows():
		return r.windowsFiles(t, program)
	case t.macOS():
		return r.macFiles(program)
	}
	return []file{{name: r.game.ID, data: program, executable: true}}, nil
}

func (r release) writeArchive(t target, files []file) (string, error) {
	pack := packTar
	if t.windows() {
		pack = packZip
	}
	docs, err := r.extras()
	if err != nil {
		return "", err
	}
	files = append(files, docs...)
	var archive bytes.Buffer
	if err := pack(&archive, r.folderName(t)+"/", files); err != nil {
		return "", err
	}
	path := filepath.Join(r.out, r.archiveName(t))
	return path, os.WriteFile(path, archive.Bytes(), 0o644)
}

// extras returns what goes beside the program. A developer's docs folder may be private, so it is left out.
func (r release) extras() ([]file, error) {
	if r.isLedge {
		return manual(os.DirFS(r.root))
	}
	files, err := optionalFile(r.root, "README.md", "README.md")
	if r.game.Icon != nil {
		files = append(files, file{name: "icon.png", data: r.game.Icon})
	}
	return files, err
}

// optionalFile returns the first of some files that a folder has, if any, under the name that it ships by.
func optionalFile(folder, shipped string, names ...string) ([]file, error) {
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if !errors.Is(err, fs.ErrNotExist) {
			return []file{{name: shipped, data: data}}, err
		}
	}
	return nil, nil
}

// manual returns the README and the docs, for modders who have no clone.
func manual(root fs.FS) ([]file, error) {
	var files []file
	add := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(root, name)
		files = append(files, file{name: name, data: data})
		return err
	}
	err := errors.Join(fs.WalkDir(root, "README.md", add), fs.WalkDir(root, "docs", add))
	return files, err
}

func packTar(w io.Writer, folder string, files []file) error {
	compressor := gzip.NewWriter(w)
	archive := tar.NewWriter(compressor)
	for _, f := range files {
		header := &tar.Header{Name: folder + f.name, Size: int64(len(f.data)), Mode: 0o644, ModTime: modified}
		if f.executable {
			header.Mode = 0o755
		}
		if f.linkTo != "" {
			header.Typeflag, header.Linkname = tar.TypeSymlink, f.linkTo
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressor.Close())
}

func packZip(w io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: folder + f.name, Method: zip.Deflate, Modified: modified})
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
