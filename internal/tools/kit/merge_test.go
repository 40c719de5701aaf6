package kit

import (
	"encoding/json"
	"testing"
)

// FuzzMerge holds that a modder's file stays JSON.
func FuzzMerge(f *testing.F) {
	f.Add([]byte(`{"tiles": [{"id": 1, "type": "a", "properties": [{"name": "b", "value": 2}]}], "c": {"d": [1]}}`))
	last := json.RawMessage(`{"tiles": [{"id": 1, "type": "a", "properties": [{"name": "b", "value": 1}]}]}`)
	ours := json.RawMessage(`{"tiles": [{"id": 1, "type": "a", "properties": [{"name": "b", "value": 3}]}, {"id": 2, "type": "e"}]}`)
	f.Fuzz(func(t *testing.T, theirs []byte) {
		if !json.Valid(theirs) || !isObject(theirs) {
			return
		}
		if merged, _ := merge(last, ours, theirs, "", 0); !json.Valid(merged) {
			t.Fatalf("the merge is %s", merged)
		}
	})
}
