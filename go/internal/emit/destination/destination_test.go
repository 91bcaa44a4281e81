package destination

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestCheck(t *testing.T) {
	t.Chdir(t.TempDir())
	err := os.CopyFS(".", fstest.MapFS{
		"site/octavo.yaml": {Data: []byte("staticDirectories: [static, shared/media]\n" +
			"mounts: {static/img: ../pictures, shared: ../common, docs/api: ../api}\n")},
		"site/docs/a.md": {},
		"pictures/a.png": {},
	})
	if err != nil {
		t.Fatal(err)
	}
	type call struct{ out, cache, refusal string }
	calls := []call{
		{"site/build", "site/.cache", ""},
		{"common/build", "common/cache", ""},
		{"site/static-site", "", ""},
		{"site/static/out", "", "static folder"},
		{"out", "site/static/c", "static folder"},
		{"", "site/docs/c", "docs folder"},
		{"pictures/out", "", "static folder"},
		{"out", "pictures/c", "static folder"},
		{"common/media/out", "", "shared/media folder"},
		{"api/out", "", "docs folder"},
		{"common", "", "sources"},
		{"out", "out/c", "would hold the cache"},
	}
	if os.Symlink("pictures", "link") == nil {
		calls = append(calls, call{"link/out", "", "static folder"})
	}
	for _, c := range calls {
		err := Check("site", c.out, c.cache)
		if (err == nil) != (c.refusal == "") || !strings.Contains(fmt.Sprint(err), c.refusal) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
