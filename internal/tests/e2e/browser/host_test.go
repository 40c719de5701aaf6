package browser_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
)

// site is the files of a web folder, by path.
type site map[string][]byte

func readSite(t *testing.T, dir string) site {
	t.Helper()
	s, files := site{}, os.DirFS(dir)
	contenttest.Must(t, fs.WalkDir(files, ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			s[name], err = fs.ReadFile(files, name)
		}
		return err
	}))
	return s
}

func (s site) program() string {
	for name := range s {
		if strings.HasPrefix(name, "files/program-") {
			return name
		}
	}
	return ""
}

// host is a static host like GitHub Pages. It serves a site below its root, and lets a browser cache any answer for ten minutes.
type host struct {
	*httptest.Server
	address string

	mutex sync.Mutex
	files site
	// meddle, unless nil, sees each request first, and reports whether it has answered.
	meddle func(w http.ResponseWriter, r *http.Request) bool
	asked  map[string]int
}

func serve(t *testing.T, files site) *host {
	h := &host{files: files, asked: map[string]int{}}
	h.Server = httptest.NewServer(http.StripPrefix("/games/", h))
	h.address = h.URL + "/games/"
	t.Cleanup(h.Close)
	return h
}

func (h *host) change(files site, meddle func(http.ResponseWriter, *http.Request) bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.files, h.meddle = files, meddle
}

// mostAsked returns the most requests that there have been for one file whose name has a prefix.
func (h *host) mostAsked(prefix string) (most int) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for name, count := range h.asked {
		if strings.HasPrefix(name, prefix) {
			most = max(most, count)
		}
	}
	return most
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path
	if name == "" {
		name = "index.html"
	}
	h.mutex.Lock()
	h.asked[name]++
	data, found := h.files[name]
	meddle := h.meddle
	h.mutex.Unlock()
	if meddle != nil && meddle(w, r) {
		return
	}
	w.Header().Set("Cache-Control", "max-age=600")
	if !found {
		w.WriteHeader(http.StatusNotFound)
		return
	}
	w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(data)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
