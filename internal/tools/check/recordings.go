package check

import (
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/replay"
)

// recordings checks the input files that were named and, with all the content, those that users ship. None is played.
func (c *checker) recordings(asked targets) {
	var all []*replay.Recording
	for _, path := range asked.inputs {
		c.Inputs++
		r, err := replay.Load(path, c.library.Actions.Added...)
		c.Problems.Add(diag.Pos{File: path}, err)
		if err == nil {
			all = append(all, r)
		}
	}
	if asked.everything {
		all = append(all, replay.ShippedIf(c.library, &c.Problems, func(name string) bool {
			if c.library.IsBuiltin(name) {
				return false
			}
			c.Inputs++
			return true
		})...)
	}
	for _, r := range all {
		if r.Level != "" {
			c.recording(r)
		}
	}
}

func (c *checker) recording(r *replay.Recording) {
	level, problems := c.library.Reread(r.LevelPath(), r.Text)
	if level == nil {
		c.Problems.Errorf(r.PosOf("level"), "its level %q can't be loaded: %s", r.Level, problems[0].Message)
		return
	}
	if r.Name == "" || r.Text != "" { // the levels of the content have been checked
		c.Problems = append(c.Problems, problems...)
	}
	if !problems.Failed() {
		c.Problems = append(c.Problems, r.Check(level)...)
	}
}
