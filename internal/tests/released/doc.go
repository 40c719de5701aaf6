// Package released tests that what users made with an earlier release still works. The samples in testdata were
// checked, recorded and saved with that release, and are never edited. The save in beaten is the exception: it was
// put together from that release's shipped runs, in its format. So was v2's journey.input, from its save.
package released
