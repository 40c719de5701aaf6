package ledge_test

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/physics"
)

// generate draws a floor with a wall, which reaches the ceiling for the first seed.
func generate(seed int) []byte {
	wall := max(5-5*seed, 0)
	return []byte("legend: {P: player, G: goal}\ntiles: |\n  #########\n" + strings.Repeat("  .........\n", 5-wall) +
		strings.Repeat("  ....#....\n", wall) + "  .P..#..G.\n  #########\n")
}

func provedFloor(ctx context.Context, content *ledge.Content, seed int) (*ledge.Level, error) {
	for ; ; seed++ {
		level, err := content.ParseLevel("floor", generate(seed))
		if err != nil {
			return nil, err
		}
		if _, err = level.Solve(ctx, ledge.Search{States: 20_000}); !errors.Is(err, ledge.ErrNoWay) {
			return level, err
		}
	}
}

// A generator keeps the first of its levels that the solver can finish.
func ExampleSearch() {
	content, _ := ledge.Load(ledge.Config{})
	level, err := provedFloor(context.Background(), content, 0)
	w, _ := level.Start(ledge.Options{})
	fmt.Println(w.Grid().At(4, 5) == physics.Empty, err)
	// Output: true <nil>
}
