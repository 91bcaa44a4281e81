//go:build unix

package compiler_test

import (
	"path/filepath"
	"syscall"
	"testing"

	"github.com/octavo-docs/octavo/go/compiler"
)

func TestANamedPipeIsNotWaitedFor(t *testing.T) {
	dir := onDisk(t, "-- docs/a.md --\n")
	for _, name := range []string{"docs/pipe.md", "blog"} {
		if err := syscall.Mkfifo(filepath.Join(dir, name), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	site, _, err := compiler.CompileDir(t.Context(), dir, compiler.Options{})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, site, `routes = ["/", "/docs/a", "/search"]`)
}
