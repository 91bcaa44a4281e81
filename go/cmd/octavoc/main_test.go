package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestCommands(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"site/docs/a.md":  {Data: []byte("# A\n\nSee\t[this](gone.md).\n\n## One\n")},
		"wrong/docs/a.md": {Data: []byte("---\ndraft: perhaps\n---\n")},
		"many/docs/a.md":  {Data: []byte(strings.Repeat("[a](gone.md)\n", 200))},
		"mine/notes.txt":  {},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)

	const warning = "docs/a.md:3:5: warning: the link \"gone.md\" leads to no page's file [broken-link]\n" +
		"  3 | See [this](gone.md).\n    |     ^\n  hint: Correct the name."
	for _, c := range []struct {
		call     string
		status   int
		out, err string
	}{
		{"check site", 0, "", warning},
		{"check site --strict", 1, "", "docs/a.md:3:5: error:"},
		{"check --format json site", 0, `"sourceLine": "See\t[this](gone.md)."`, ""},
		{"check many", 0, "", "190 more warnings"},
		{"check many --all-diagnostics", 0, "", "docs/a.md:200:1"},
		{"check wrong --format=json", 1, `"code": "unclear-visibility"`, ""},
		{"list site --base-url /x/", 0, `"path": "/x/docs/a"`, warning},
		{"compile site --out manifest", 0, "", "0 errors, 1 warning"},
		{"compile site --out manifest", 0, "", warning},
		{"compile wrong --out never", 1, "", "1 error, 0 warnings"},
		{"compile site --out mine", 2, "", "notes.txt"},
		{"compile site --out .", 2, "", "sources"},
		{"compile site --out site/docs/out", 2, "", "docs folder"},
		{"compile site", 2, "", "--out DIR"},
		{"check nowhere", 2, "", `no site folder "nowhere"`},
		{"check site wrong", 2, "", "one site folder"},
		{"check site --format xml", 2, "", "text or json"},
		{"check --strikt", 2, "", "--strikt"},
		{"chek", 2, "", `Did you mean "check"?`},
		{"", 2, "", "name a command"},
		{"--help", 0, "Usage:", ""},
		{"list --help", 0, "Usage:", ""},
		{"--version", 0, ".", ""},
	} {
		var out, errs bytes.Buffer
		status := run(t.Context(), strings.Fields(c.call), streams{out: &out, err: &errs})
		holds := func(got *bytes.Buffer, want string) bool {
			return strings.Contains(got.String(), want) && (want != "" || got.Len() == 0)
		}
		if status != c.status || !holds(&out, c.out) || !holds(&errs, c.err) {
			t.Errorf("octavoc %s: status %d\nout: %s\nerr: %s", c.call, status, &out, &errs)
		}
	}
	for name, want := range map[string]bool{"manifest/pages/docs/a.json": true, "mine/notes.txt": true, "never": false} {
		if _, err := os.Stat(filepath.FromSlash(name)); (err == nil) != want {
			t.Errorf("%s exists: %t", name, err == nil)
		}
	}
}
