package outdir

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

func TestAJoinedFileReadsOnlyItsNewParts(t *testing.T) {
	dir, opts := filepath.Join(t.TempDir(), "out"), Options{CacheDir: t.TempDir()}
	frame := func(to []byte, path string, content []byte) []byte { return fmt.Appendf(to, "%s=%s;", path, content) }
	alter := func() { must(t, os.WriteFile(filepath.Join(dir, "all"), []byte("a=9;b=9;"), 0o666)) }
	for _, step := range []struct {
		name, parts, wantRead string
		before                func()
	}{
		{name: "first", parts: "a=1;b=2;c=3;d=4;", wantRead: "abcd"},
		{name: "an edit", parts: "a=1;b=22;c=3;d=4;", wantRead: "b"},
		{name: "moved, added and removed", parts: "d=4;e=5;a=1;b=22;", wantRead: "e"},
		{name: "the same content at another path", parts: "d=4;f=5;", wantRead: "f"},
		{name: "a shorter one", parts: "a=1;b=2;", wantRead: "ab"},
		{name: "an altered output", parts: "a=1;b=3;", wantRead: "ab", before: alter},
		{name: "a build that put other content there", parts: "a=1;b=4;", wantRead: "ab", before: func() { mustWrite(t, dir, site{"all": "a=8;b=8;"}, opts) }},
	} {
		if step.before != nil {
			step.before()
		}
		var mu sync.Mutex
		var parts []output.File
		var read []string
		for piece := range strings.FieldsFuncSeq(step.parts, func(r rune) bool { return r == ';' }) {
			path, content, _ := strings.Cut(piece, "=")
			parts = append(parts, output.File{Path: path, Key: output.KeyOf([]byte(content)), Bytes: func() ([]byte, error) {
				mu.Lock()
				defer mu.Unlock()
				read = append(read, path)
				return []byte(content), nil
			}})
		}
		must(t, Write(t.Context(), dir, []output.File{output.Joined("all", output.KeyOf([]byte(step.parts)), parts, frame)}, opts))
		wantSite(t, dir, site{"all": step.parts})
		if slices.Sort(read); strings.Join(read, "") != step.wantRead {
			t.Errorf("%s: read %v, want %s", step.name, read, step.wantRead)
		}
	}
}
