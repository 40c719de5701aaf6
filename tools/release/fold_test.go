package main

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"testing"
)

func TestThePageUnfoldsWhatWasFolded(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("it needs Node")
	}
	noise := make([]byte, 50_000)
	must(rand.NewChaCha8([32]byte{}).Read(noise))
	program := slices.Concat(noise, []byte("between"), noise[100:], noise, noise[:70])
	folded := fold(program)
	node := exec.CommandContext(t.Context(), "node", "-e", unfoldSource+`process.stdout.write(unfold(require("fs").readFileSync(0)))`)
	node.Stdin = bytes.NewReader(folded)
	if got := must(node.Output()); !bytes.Equal(got, program) || len(folded) > 51_000 {
		t.Errorf("%d bytes fold to %d, and unfold to %d", len(program), len(folded), len(got))
	}
}
