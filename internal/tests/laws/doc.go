// Package laws holds what must be true of any level, and tests it on random ones that mix every built-in archetype.
//
// Each law gets a few seeds in a plain go test. LEDGE_SEEDS=10000 runs up to that one, from LEDGE_FIRST_SEED if it is set,
// and LEDGE_SEED=7,88 runs only those. Every seed that fails is listed.
// A failure prints a level and an input, which `ledge sim level.yaml --input keys.input --trace` replays.
package laws
