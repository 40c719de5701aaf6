// Package inside gives Ledge's own packages the operations that a public package doesn't export, such as making a
// world. A public package can't name their types here without an import cycle, so it offers a value of an unexported
// type, and the internal package that needs it declares the interface.
package inside

import (
	"fmt"
	"reflect"
)

// sides is written only while packages are initialised.
var sides []any

// Offer is called by a public package's init.
func Offer(side any) { sides = append(sides, side) }

// Side returns what was offered that has the interface T. Call it for a package variable, so that a mismatch stops
// every program and test as it starts.
func Side[T any]() T {
	for _, side := range sides {
		if found, ok := side.(T); ok {
			return found
		}
	}
	panic(fmt.Sprintf("no package offers %v", reflect.TypeFor[T]()))
}
