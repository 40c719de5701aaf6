package main

import (
	"bytes"
	_ "embed"
	"errors"
	"image"
	"os"
	"path/filepath"

	"github.com/tc-hib/winres"
	exeversion "github.com/tc-hib/winres/version"
)

// consoleSource is embedded, as a game's vendor folder wouldn't have its package.
//
//go:embed console/main.go
var consoleSource []byte

// windowsFiles returns the program with its resources, and the .com that runs it from a prompt.
func (r release) windowsFiles(t target, program []byte) ([]file, error) {
	exe, err := r.withResources(program)
	if err != nil {
		return nil, err
	}
	console, err := r.buildConsole(t)
	return []file{{name: r.game.ID + ".exe", data: exe}, {name: r.game.ID + ".com", data: console}}, err
}

// withResources changes the linked program, since the linker takes resources only from a file in the developer's package.
func (r release) withResources(program []byte) ([]byte, error) {
	picture, err := r.icon()
	if err != nil {
		return nil, err
	}
	var sizes []image.Image
	for _, side := range []int{16, 24, 32, 48, 64, 256} {
		sizes = append(sizes, scaled(picture, side))
	}
	icon, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return nil, err
	}
	var info exeversion.Info
	info.SetFileVersion(r.numericVersion())
	info.ProductVersion = info.FileVersion
	for key, value := range map[string]string{
		exeversion.ProductName: r.game.Name, exeversion.FileDescription: r.game.Name, exeversion.OriginalFilename: r.game.ID + ".exe",
		exeversion.ProductVersion: r.game.Version, exeversion.FileVersion: r.game.Version,
	} {
		err = errors.Join(err, info.Set(exeversion.LangNeutral, key, value))
	}
	var resources winres.ResourceSet
	resources.SetVersionInfo(info)
	err = errors.Join(err, resources.SetIcon(winres.ID(1), icon))
	var exe bytes.Buffer
	err = errors.Join(err, resources.WriteToEXE(&exe, bytes.NewReader(program)))
	return exe.Bytes(), err
}

func (r release) buildConsole(t target) ([]byte, error) {
	dir, err := os.MkdirTemp("", "ledge-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	r.main, r.stamp = filepath.Join(dir, "console.go"), ""
	program := filepath.Join(dir, "console")
	if err := os.WriteFile(r.main, consoleSource, 0o644); err != nil {
		return nil, err
	}
	if err := r.compile(t, t.env(), program); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}
