package mapart

import (
	"image"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/physics"
)

const (
	bucketTiles = 16
	// mostBuckets is how many a box may be listed in. A larger one is tested on every frame.
	mostBuckets = 16
)

// index finds the boxes that overlap a view, without looking at those far from it.
type index struct {
	bucketSize physics.Vec
	boxes      []physics.Box
	buckets    map[image.Point][]int32
	large      []int32
}

func newIndex(tileSize physics.Vec) index {
	return index{bucketSize: tileSize.Scale(bucketTiles), buckets: map[image.Point][]int32{}}
}

func (x *index) add(box physics.Box) {
	id, span := int32(len(x.boxes)), cellsIn(box, x.bucketSize)
	x.boxes = append(x.boxes, box)
	if span.Dx()*span.Dy() > mostBuckets {
		x.large = append(x.large, id)
		return
	}
	for p := range span.Dx() * span.Dy() {
		at := span.Min.Add(image.Pt(p%span.Dx(), p/span.Dx()))
		x.buckets[at] = append(x.buckets[at], id)
	}
}

// find appends the boxes that overlap view to found, which must be empty, in the order that they were added.
func (x *index) find(found []int32, view physics.Box) []int32 {
	if span := cellsIn(view, x.bucketSize); span.Dx()*span.Dy() > len(x.boxes) {
		for id := range x.boxes {
			found = append(found, int32(id))
		}
	} else {
		found = append(found, x.large...)
		for p := range span.Dx() * span.Dy() {
			found = append(found, x.buckets[span.Min.Add(image.Pt(p%span.Dx(), p/span.Dx()))]...)
		}
	}
	found = slices.DeleteFunc(found, func(id int32) bool { return !x.boxes[id].Overlaps(view) })
	slices.Sort(found)
	return slices.Compact(found)
}

// cellsIn returns the cells of the given size that box touches. It saturates, so that its area fits an int.
func cellsIn(box physics.Box, size physics.Vec) image.Rectangle {
	const farthest = 1 << 30
	cell := func(p physics.Vec) image.Point {
		p = axes.Over(p, size)
		return image.Pt(int(math.Floor(min(max(p.X, -farthest), farthest))), int(math.Floor(min(max(p.Y, -farthest), farthest))))
	}
	return image.Rectangle{Min: cell(box.Min), Max: cell(box.Max).Add(image.Pt(1, 1))}
}
