// Sound synthesises the game's effects and music into assets/, and those of examples/heroes. It needs oggenc, from vorbis-tools.
//
//	go -C tools/studio run ./sound [NAME...]
package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/sound"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

func main() {
	log.SetFlags(0)
	root := flag.String("root", "../..", "the folder that holds assets/")
	flag.Parse()
	if err := run(*root, flag.Args()); err != nil {
		log.Fatal("error: ", err)
	}
}

func run(root string, names []string) error {
	var all []string
	writers := map[string]func() error{}
	for folder, list := range map[string][]effect{".": effects(), "examples/heroes": heroEffects()} {
		for _, e := range list {
			all = append(all, e.name)
			writers[e.name] = func() error { return writeEffect(filepath.Join(root, folder, string(sound.Effect), e.name+".wav"), e) }
		}
	}
	for _, s := range songs() {
		all = append(all, s.name)
		writers[s.name] = func() error { return writeSong(filepath.Join(root, string(sound.Music), s.name+".ogg"), s) }
	}
	if len(names) == 0 {
		names = all
	}
	for _, name := range names {
		if !slices.Contains(all, name) {
			return fmt.Errorf("there is no sound %q; %s", name, diag.Suggest(name, all))
		}
		if err := writers[name](); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Println(name)
	}
	return nil
}

func writeEffect(file string, e effect) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, wav(e.render()), 0o644)
}

func writeSong(file string, s song) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	mix := s.render()
	// A fixed serial number makes the same music the same file.
	cmd := exec.CommandContext(context.Background(), "oggenc", "--quiet", "--quality=1", "--serial=1", "--output="+file, "-")
	cmd.Stdin, cmd.Stderr = bytes.NewReader(wav(mix[0], mix[1])), os.Stderr
	return cmd.Run()
}

// wav encodes channels as 16-bit PCM.
func wav(channels ...signal) []byte {
	le := binary.LittleEndian
	frame := uint32(2 * len(channels))
	size := frame * uint32(len(channels[0]))
	b := le.AppendUint32([]byte("RIFF"), 36+size)
	b = le.AppendUint32(append(b, "WAVEfmt "...), 16)
	b = le.AppendUint16(le.AppendUint16(b, 1), uint16(len(channels)))
	b = le.AppendUint32(le.AppendUint32(b, rate), rate*frame)
	b = le.AppendUint16(le.AppendUint16(b, uint16(frame)), 16)
	b = le.AppendUint32(append(b, "data"...), size)
	for i := range channels[0] {
		for _, channel := range channels {
			b = le.AppendUint16(b, uint16(int16(math.Round(channel[i]*math.MaxInt16))))
		}
	}
	return b
}
