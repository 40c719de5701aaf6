package systems_test

import (
	"testing"

	"github.com/ledge-engine/ledge/components"
)

func TestASolidCrawlerCarriesItsRiderAndGoesRoundCorners(t *testing.T) {
	const crawler = "Body: {type: kinematic, size: [2, 2], mask: terrain}, Crawl: {start_direction: right}"
	island := field(30, 24, solid(0, 0, 30, 1), solid(10, 10, 18, 13))
	r := room(t, island, at("solid", 11, 13, crawler), at("player", 11, 15))
	r.Play("50")
	near(t, "the rider", r.Body("player").Pos.X, 13.5, 0.06)
	turns := map[int8]bool{}
	r.Watch("560", func() { turns[components.Crawl.Get(r.Entity("solid")).Turns] = true })
	same(t, "sides walked", len(turns), 4)
	near(t, "back on top", r.Body("solid").Pos.Y, 13, 0)
}
