// Package output keeps what a command writes from destroying what it has read.
package output

import (
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
)

// File is a file that a command is about to write.
type File struct {
	// Flag is the flag that named it, and Path is empty if that flag wasn't given.
	Flag, Path string
}

// Check refuses outputs that would replace one of the inputs, or one another. It compares the files themselves,
// so the spelling of a path makes no difference. It asks for the inputs only if an output already exists.
func Check(outputs []File, inputs iter.Seq[string]) error {
	outputs = slices.DeleteFunc(slices.Clone(outputs), func(f File) bool { return f.Path == "" })
	existing := identify(outputs)
	if len(existing) > 0 {
		for input := range inputs {
			if f, found := replacing(existing, input); found {
				return fmt.Errorf("%s %s would replace %s, which this command reads; name another file", f.Flag, f.Path, input)
			}
		}
	}
	return checkDistinct(outputs)
}

// Same reports whether two paths lead to one ordinary file.
func Same(a, b string) bool {
	_, same := match(identify([]File{{Path: a}}), b)
	return same
}

type identified struct {
	File
	info fs.FileInfo
}

// identify returns the outputs that exist. It leaves out devices and pipes, as writing to those replaces nothing.
func identify(outputs []File) (existing []identified) {
	for _, f := range outputs {
		info, err := os.Stat(f.Path)
		if err == nil && info.Mode().IsRegular() {
			existing = append(existing, identified{f, info})
		}
	}
	return existing
}

func match(outputs []identified, path string) (File, bool) {
	info, err := os.Stat(path)
	if err != nil {
		return File{}, false
	}
	i := slices.IndexFunc(outputs, func(f identified) bool { return os.SameFile(f.info, info) })
	if i < 0 {
		return File{}, false
	}
	return outputs[i].File, true
}

// replacing also tries the input's absolute path. Levels are read by that, and it leads elsewhere if ".." follows a link.
func replacing(outputs []identified, input string) (File, bool) {
	if f, found := match(outputs, input); found {
		return f, true
	}
	absolute, _ := filepath.Abs(input) // an empty path matches nothing
	return match(outputs, absolute)
}

// checkDistinct makes the missing outputs for a moment, as only the file system knows which names mean one file.
func checkDistinct(outputs []File) error {
	if len(outputs) < 2 {
		return nil
	}
	for _, f := range outputs {
		if made, ok := makeEmpty(f.Path); ok {
			defer os.Remove(made)
		}
	}
	existing := identify(outputs)
	for i, f := range existing {
		if other, found := match(existing[:i], f.Path); found {
			return fmt.Errorf("%s %s and %s %s are the same file; name two files", other.Flag, other.Path, f.Flag, f.Path)
		}
	}
	return nil
}

// makeEmpty makes a file where there is none, and returns its real path. The command's own write reports a failure.
func makeEmpty(path string) (made string, ok bool) {
	if _, err := os.Stat(path); err == nil {
		return "", false
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return "", false
	}
	_ = f.Close() // nothing was written
	made, err = filepath.EvalSymlinks(path)
	return made, err == nil
}
