package service

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/octavo-docs/octavo/go/internal/emit"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/service/protocol"
	"github.com/octavo-docs/octavo/go/manifest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t *testing.T, name string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o777))
	must(t, os.WriteFile(name, []byte("# Page\n"), 0o666))
}

func TestCleansUpWhenItsInputEnds(t *testing.T) {
	site, parent := t.TempDir(), t.TempDir()
	writeFile(t, filepath.Join(site, "docs/a.md"))
	in, calls := io.Pipe()
	messages, out := io.Pipe()
	ended := make(chan error)
	go func() { ended <- Run(t.Context(), in, out) }()
	params := protocol.BuildParams{SiteDir: site, OutDir: filepath.Join(parent, "out")}
	go func() {
		_ = json.NewEncoder(calls).Encode(map[string]any{"id": 1, "method": "build", "params": params})
	}()

	decoder := json.NewDecoder(messages)
	for _, want := range []any{"hello", "configured", 1.0} {
		m := message{To: "written"} // That event may come before the answer, or after it.
		for m.To == "written" {
			must(t, decoder.Decode(&m))
		}
		if m.To != want || m.Error != nil {
			t.Fatalf("got %+v, want a message to %v", m, want)
		}
	}
	defer out.Close()
	go func() { _, _ = io.Copy(io.Discard, messages) }()
	must(t, calls.Close())
	must(t, <-ended)
	if left, _ := os.ReadDir(parent); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestAManifestOfAnotherFormatIsRefusedWhateverItsShape(t *testing.T) {
	_, err := readStored(t.Context(), fstest.MapFS{manifest.SiteFile: {Data: []byte(`{"formatVersion": 2, "title": []}`)}})
	if !errors.Is(err, manifest.ErrFormatVersion) {
		t.Errorf("got %v", err)
	}
}

func TestLayOut(t *testing.T) {
	var files []output.File
	for _, path := range []string{"site.json", "routes.json", "app.json", "modules/a.jsx", "public/index.html", "public/a/index.html"} {
		files = append(files, output.Fixed(path, nil))
	}
	built := layOut(emit.Locale{Site: &manifest.Site{BaseURL: "/base/"}, Files: files, Routes: []manifest.Route{
		{Path: "/base/", Kind: "redirect"}, {Path: "/base/a", Kind: "doc"}, {Path: "/base/old.html", Kind: "redirect"},
	}})
	if got, want := slices.Sorted(maps.Keys(built.paths)), []string{"_octavo/site.json", "a/index.html", "index.html", "old.html/index.html"}; !slices.Equal(got, want) {
		t.Errorf("paths are %v, want %v", got, want)
	}
	if want := []page{{Route: "/base/a", File: "a/index.html"}, {Route: "/base/old.html", File: "old.html/index.html"}}; !slices.Equal(built.pages, want) {
		t.Errorf("pages are %v, want %v", built.pages, want)
	}
}
