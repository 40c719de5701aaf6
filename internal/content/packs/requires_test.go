package packs

import (
	"testing"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

func TestOnlyAReleaseOfLedgeCanBeTooOld(t *testing.T) {
	for have, fails := range map[string]bool{"1.1.9": true, "1.2.0": false, "devel": false, "0.0.0-20260101120000-0123456789ab+dirty": false} {
		var problems diag.List
		requirement{name: "ledge", bounds: ">= 1.2"}.checkEngine("bog", have, &problems)
		if problems.Failed() != fails {
			t.Errorf("Ledge %s gives %q", have, problems.Error())
		}
	}
}
