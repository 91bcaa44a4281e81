package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/octavo-docs/octavo/go/compiler"
)

var site = fstest.MapFS{
	"octavo.yaml":          {Data: []byte("url: https://example.org\nbaseUrl: /manual/\n")},
	"docs/boats/kayak.md":  {Data: []byte("# Kayak\n\nLight & *narrow*.\n\n## Paddles\n\n```sh\nno code\n```\n\n### Blades\n\n- Two\n\n## Care\n")},
	"docs/boats/secret.md": {Data: []byte("---\nunlisted: true\n---\nHidden.\n")},
}

func exported(t *testing.T, dir string) (lines []string) {
	t.Helper()
	var out bytes.Buffer
	if err := export(t.Context(), dir, &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	var all []record
	if err := json.Unmarshal(out.Bytes(), &all); err != nil {
		t.Fatal(err)
	}
	for _, r := range all {
		var texts []string
		for _, text := range []*string{r.Hierarchy["lvl0"], r.Hierarchy["lvl1"], r.Hierarchy["lvl2"], r.Hierarchy["lvl3"], r.Content} {
			if text != nil {
				texts = append(texts, *text)
			}
		}
		lines = append(lines, fmt.Sprintf("%s %s %s %q", r.Type, r.Tag, r.URL, texts))
	}
	return lines
}

func TestExportsASiteOrItsManifest(t *testing.T) {
	const page = "docs-default-current https://example.org/manual/docs/boats/kayak"
	want := []string{
		`lvl1 ` + page + ` ["boats" "Kayak"]`,
		`content ` + page + ` ["boats" "Kayak" "Light & narrow."]`,
		`lvl2 ` + page + `#paddles ["boats" "Kayak" "Paddles"]`,
		`lvl3 ` + page + `#blades ["boats" "Kayak" "Paddles" "Blades"]`,
		`content ` + page + `#blades ["boats" "Kayak" "Paddles" "Blades" "Two"]`,
		`lvl2 ` + page + `#care ["boats" "Kayak" "Care"]`,
	}
	source, written := t.TempDir(), filepath.Join(t.TempDir(), "manifest")
	if err := os.CopyFS(source, site); err != nil {
		t.Fatal(err)
	}
	compiled, _, err := compiler.Compile(t.Context(), site, compiler.Options{})
	if err == nil {
		err = compiled.Write(t.Context(), written)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, dir := range []string{source, written} {
		if got := exported(t, dir); !slices.Equal(got, want) {
			t.Errorf("records of %s:\n got %q\nwant %q", dir, got, want)
		}
	}
}
