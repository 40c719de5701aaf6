package late

import (
	"io/fs"
	"testing"
	"testing/fstest"
)

type fakePage struct {
	files  map[string][]byte
	lacked bool
}

func (p *fakePage) arrived(key string) bool { return p.files[key] != nil }
func (p *fakePage) read(key string) []byte  { return p.files[key] }
func (p *fakePage) need(key string)         { p.lacked = p.lacked || !p.arrived(key) }

func (p *fakePage) endFrame() (lacked bool) {
	lacked, p.lacked = p.lacked, false
	return lacked
}

func TestAFileIsBlankUntilItArrives(t *testing.T) {
	fetched := map[string][]byte{}
	page = &fakePage{files: fetched}
	t.Cleanup(func() { page, waiting = nil, false })
	content := fstest.MapFS{
		"a.png": {Data: StandIn("A", []byte("blank"))}, "b.PNG": {Data: StandIn("B", nil)}, "c.png/d.wav": {Data: []byte("embedded")},
	}
	reads := func(f *FS, name, want string) {
		t.Helper()
		if got, err := fs.ReadFile(f, name); err != nil || string(got) != want {
			t.Errorf("%s reads %q (%v), want %q", name, got, err, want)
		}
	}
	files := Over(content)
	reads(files, "c.png/d.wav", "embedded")
	if inside, err := fs.ReadDir(files, "c.png"); err != nil || len(inside) != 1 || !files.Whole() || files.Arrived() {
		t.Errorf("with nothing late, the folder holds %v (%v), and the FS is %+v", inside, err, files)
	}
	reads(files, "a.png", "blank")
	reads(files, "b.PNG", "")
	fetched["A"] = []byte("first")
	files.Need()
	if EndFrame(); files.Whole() || files.Arrived() || !Waiting() {
		t.Error("it doesn't wait for the second file")
	}
	if EndFrame(); Waiting() {
		t.Error("a frame that doesn't show the file waits for it")
	}
	fetched["B"] = []byte("second")
	again := Over(content)
	reads(again, "a.png", "first")
	reads(again, "b.PNG", "second")
	if !files.Arrived() || !again.Whole() {
		t.Error("both files are there, and it doesn't say so")
	}
}
