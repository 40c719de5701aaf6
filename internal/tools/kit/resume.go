package kit

import (
	"encoding/json"
	"image"
	"path"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// An update writes several files, and may stop after any. So it first notes in the record what it is about to write,
// and the next update looks at each file to see whether that happened.

// announced returns the record as it is before this update, with the one that is to follow it.
func (w *work) announced(before json.RawMessage) File {
	r := newRecord()
	w.fail(json.Unmarshal(before, r))
	r.Next = w.record
	return File{w.recordFile(), w.encode(r)}
}

// resume takes into the record what an interrupted update did write.
func (w *work) resume() {
	r, next := w.record, w.record.Next
	if next == nil {
		return
	}
	r.Next = nil
	for key, document := range next.Documents {
		name := path.Join(w.Folder, key)
		if key == projectKey {
			name = next.Project
		}
		text, err := limit.ReadText(w.mod, name)
		if err != nil || !json.Valid(text) {
			continue // the update reports it, or writes it again
		}
		if merged, _ := merge(r.Documents[key], document, text, "", 0); same(merged, text) {
			r.Documents[key] = document
			for numbering, ids := range next.IDs {
				if key == documentOf[numbering] {
					r.IDs[numbering] = ids
				}
			}
		}
	}
	for key, hash := range next.Pictures {
		place, inAtlas := next.Places[key]
		if hash != r.Pictures[key] || place != r.Places[key] {
			w.resumePicture(key, hash, place, inAtlas)
		}
	}
}

// documentOf gives the key of the document that uses each numbering.
var documentOf = map[string]string{"tiles": entitiesTileset, "types": projectKey, "uids": projectKey}

func (w *work) resumePicture(key, hash string, place image.Rectangle, inAtlas bool) {
	file := key
	if inAtlas {
		file = atlasFile
	}
	picture, err := assets.LoadImage(w.mod, path.Join(w.Folder, file))
	if err != nil {
		return
	}
	if !inAtlas {
		place = picture.Bounds()
	}
	if place.In(picture.Bounds()) && hashOf(picture, place) == hash {
		w.record.Pictures[key] = hash
		if inAtlas {
			w.record.Places[key] = place
		}
	}
}
