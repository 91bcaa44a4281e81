// Package release tells which compiler this is.
package release

import (
	"os"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/output"
)

// Version is the version of the compiler, and of the npm packages that go with it.
const Version = "0.1.0"

// Key differs between any two builds of the running program, so that nothing that one of them
// cached or wrote is taken for the work of another.
var Key = sync.OnceValue(func() output.Key {
	var program []byte
	if name, err := os.Executable(); err == nil {
		program, _ = os.ReadFile(name) // The version alone must do where the program cannot be read.
	}
	return output.KeyOf([]byte(Version), program)
})
