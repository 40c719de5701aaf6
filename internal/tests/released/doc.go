// Package released tests that what users made with an earlier release still works. The samples in testdata were
// checked, recorded and saved with that release, and are never edited.
package released
