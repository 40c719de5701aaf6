package kit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/limit"
)

const (
	recordFormat = 1
	// projectKey is the editor's project among the documents. The others go by their files in the kit's folder.
	projectKey = "project"
)

// record is what a kit last wrote.
type record struct {
	About  string `json:"about"`
	Format int    `json:"format"`
	// Project is the path of the editor's project in the mod.
	Project string `json:"project"`
	// IDs holds every id that was ever given, by its numbering and then by what it stands for.
	IDs map[string]map[string]int `json:"ids"`
	// Pictures holds the hash of each picture's pixels, and Places where those of an atlas lie in it.
	Pictures map[string]string          `json:"pictures"`
	Places   map[string]image.Rectangle `json:"places"`
	// Documents hold the kit's part of each JSON file.
	Documents map[string]json.RawMessage `json:"documents"`
	// Next, unless nil, is the record of an update that has begun and not ended.
	Next *record `json:"next,omitempty"`
}

func newRecord() *record {
	return &record{
		About:  "What Ledge last wrote into this kit, by which it tells that from your own work. Keep this file, and don't edit it.",
		Format: recordFormat, IDs: map[string]map[string]int{}, Pictures: map[string]string{},
		Places: map[string]image.Rectangle{}, Documents: map[string]json.RawMessage{},
	}
}

func readRecord(mod fs.FS, name string) (*record, error) {
	r := newRecord()
	text, err := limit.ReadText(mod, name)
	if err == nil {
		err = json.Unmarshal(text, r)
	}
	if err == nil && r.Format > recordFormat {
		return nil, fmt.Errorf("%s was written by a newer Ledge; use that to update the kit", name)
	}
	if err == nil && (!fs.ValidPath(r.Project) || len(r.IDs) == 0 || len(r.Documents) == 0 || r.Pictures == nil || r.Places == nil) {
		err = errors.New("a part of it is missing")
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged (%w), so nothing was written; restore an earlier copy", name, err)
	}
	return r, nil
}

// numbering gives ids that last.
type numbering struct {
	ids  map[string]int
	next int
}

// numbering returns the ids of a name. New ones start at free, which is past all that the modder has used.
func (r *record) numbering(name string, free int) *numbering {
	if r.IDs[name] == nil {
		r.IDs[name] = map[string]int{}
	}
	n := &numbering{r.IDs[name], free}
	for _, id := range n.ids {
		n.next = max(n.next, id+1)
	}
	return n
}

func (n *numbering) of(key ...string) int {
	name := strings.Join(key, " ")
	if _, given := n.ids[name]; !given {
		n.ids[name] = n.next
		n.next++
	}
	return n.ids[name]
}

// open returns a JSON file of the mod, which it also decodes into a struct, or nil if there is none.
func (w *work) open(name string, into any) json.RawMessage {
	data := w.read(name)
	if data == nil {
		return nil
	}
	text, err := limit.Text(data)
	if err == nil {
		err = json.Unmarshal(text, into)
	}
	if err == nil && !isObject(text) {
		err = errors.New("it holds no object")
	}
	if err == nil {
		return text
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		name = fmt.Sprintf("%s:%d", name, 1+bytes.Count(text[:syntax.Offset], []byte("\n")))
	}
	w.fail(fmt.Errorf("%s: this is not as the editor saves it (%w), so nothing was written; mend it, or restore an earlier copy", name, err))
	return nil
}

// update lays the kit's part of a file, which the record knows by key, into what the file holds now. A file that
// is missing is written again.
func (w *work) update(key, name string, now json.RawMessage, ours any) {
	last := w.record.Documents[key]
	missing, merged := now == nil, now
	if missing {
		merged = last
	}
	if text := w.encode(ours); !same(last, text) {
		merged, w.record.Documents[key] = merge(last, text, merged, "", 0)
	}
	if missing || w.start != nil || !same(merged, now) {
		w.write(name, append(bytes.TrimSpace(merged), '\n'))
	}
}

// findProject follows a project that was renamed. It reports false if there is none that mentions a text.
func (w *work) findProject(mention string) bool {
	old := w.record.Project
	if w.start != nil || w.read(old) != nil {
		return true
	}
	var found []string
	entries, _ := fs.ReadDir(w.mod, path.Dir(old)) // a folder that can't be read holds none
	for _, e := range entries {
		name := path.Join(path.Dir(old), e.Name())
		if !e.IsDir() && path.Ext(name) == path.Ext(old) && bytes.Contains(w.read(name), []byte(mention)) {
			found = append(found, name)
		}
	}
	if len(found) != 1 {
		w.notef("%s is gone, so it wasn't updated; give the project that name again", old)
		return false
	}
	w.record.Project = found[0]
	return true
}
