package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestThePicturesAreUpToDate(t *testing.T) {
	// Pixels are compared, as a newer Go may compress them differently.
	pixels := func(data []byte) image.Image {
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		return picture
	}
	for path, made := range pictures() {
		kept, err := os.ReadFile(filepath.Join("..", "..", path))
		if err != nil {
			t.Fatal(err)
		}
		if filepath.Ext(path) == ".png" && !reflect.DeepEqual(pixels(kept), pixels(made)) {
			t.Errorf("%s is stale; run go generate", path)
		}
	}
}
