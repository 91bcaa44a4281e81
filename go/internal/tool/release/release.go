// Package release tells which compiler this is.
package release

import (
	"crypto/sha256"
	"io"
	"os"
	"regexp"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// Version is the version of the compiler, and of the npm packages that go with it.
const Version = "0.1.0"

// Key differs between any two builds of the running program, so that nothing that one of them
// cached or wrote is taken for the work of another.
var Key = sync.OnceValue(func() output.Key {
	digest := sha256.New()
	// The version alone must do where the program cannot be read.
	if name, err := os.Executable(); err == nil {
		if program, err := os.Open(name); err == nil {
			identify(digest, program)
			_ = program.Close()
		}
	}
	return output.KeyOf([]byte(Version), digest.Sum(nil))
})

// identify copies what tells a program from any other. Go's linker puts a digest of the whole near its start, which
// spares every build the reading of the rest.
func identify(digest io.Writer, program io.Reader) {
	head := make([]byte, 16<<10)
	n, _ := io.ReadFull(program, head)
	_, _ = digest.Write(head[:n])
	if !regexp.MustCompile(`(?:[\w-]{20}/){3}[\w-]{20}`).Match(head[:n]) {
		_, _ = io.Copy(digest, program)
	}
}
