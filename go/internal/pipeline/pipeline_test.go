package pipeline_test

import (
	"os"
	"runtime"
	"testing"
	"testing/fstest"
	"weak"

	"github.com/octavo-docs/octavo/go/internal/pipeline"
)

// A build keeps the site file and the search index of each locale while it renders, and counts on all else being freed.
func TestTheSiteFileAndSearchKeepNoBodyInMemory(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"docs/tides.md": {Data: []byte("# Tides\n\nThey follow the [moon](#tides).")}}); err != nil {
		t.Fatal(err)
	}
	result, err := pipeline.CompileDir(t.Context(), dir, pipeline.Options{})
	if err != nil {
		t.Fatal(err)
	}
	locales, err := result.Files.All(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	body := weak.Make(result.Sites[0].Routes.PageOf("docs/tides.md").File.Document())
	site, search := locales[0].Site, locales[0].Search
	result.Close()

	if runtime.GC(); body.Value() != nil {
		t.Error("the body is still in memory")
	}
	if files, err := search(t.Context()); err != nil || len(files) == 0 {
		t.Errorf("search gives %d files and %v", len(files), err)
	}
	runtime.KeepAlive(site)
}
