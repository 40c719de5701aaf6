package disk

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// Output is a file that a command is about to write.
type Output struct {
	// Flag is the flag that named it, and Path is empty if that flag wasn't given.
	Flag, Path string
}

// Refusal is the error for an output that would replace an input, or another output.
type Refusal struct{ error }

// Check refuses outputs that would replace what the command has read, or one another. It compares the files
// themselves, so the spelling of a path makes no difference.
func Check(outputs ...Output) error {
	outputs = slices.DeleteFunc(slices.Clone(outputs), func(f Output) bool { return f.Path == "" })
	if slices.ContainsFunc(outputs, Output.Exists) {
		for _, input := range slices.Backward(inputs()) { // so that a relative path is named, if there is one
			if f, found := match(outputs, input); found {
				return Refusal{fmt.Errorf("%s %s would replace %s, which this command reads; name another file", f.Flag, f.Path, input)}
			}
		}
	}
	return checkDistinct(outputs)
}

// Exists reports whether an output's path leads to an ordinary file.
func (f Output) Exists() bool {
	info, err := os.Stat(f.Path)
	return err == nil && info.Mode().IsRegular()
}

// SamePlace reports whether two paths lead to one file or folder.
func SamePlace(a, b string) bool {
	first, _ := os.Stat(a) // nil is the same as nothing
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// Same is [SamePlace] for an ordinary file. Devices and pipes don't count, as writing to those replaces nothing.
func Same(a, b string) bool { return Output{Path: a}.Exists() && SamePlace(a, b) }

func match(outputs []Output, path string) (Output, bool) {
	for _, f := range outputs {
		if Same(f.Path, path) {
			return f, true
		}
	}
	return Output{}, false
}

// checkDistinct makes the missing outputs for a moment, as only the file system knows which names mean one file.
func checkDistinct(outputs []Output) error {
	if len(outputs) < 2 {
		return nil
	}
	for _, f := range outputs {
		if made, ok := makeEmpty(f.Path); ok {
			defer os.Remove(made)
		}
	}
	for i, f := range outputs {
		if other, found := match(outputs[:i], f.Path); found {
			return Refusal{fmt.Errorf("%s %s and %s %s are the same file; name two files", other.Flag, other.Path, f.Flag, f.Path)}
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
