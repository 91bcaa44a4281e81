package main

import (
	"io"
	"io/fs"
	"maps"
	"os"
	"runtime"
	"testing"
	"testing/fstest"

	"github.com/octavo-docs/octavo/go/compiler"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func compileSite(t *testing.T) {
	t.Helper()
	must(t, dispatch(t.Context(), []string{"compile", "site", "--out", "manifest"}, streams{io.Discard, io.Discard}))
}

func filesIn(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(os.DirFS(dir), name)
		files[name] = string(content)
		return err
	}))
	return files
}

func TestCompileWritesWhatTheGoAPIDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.CopyFS("site", fstest.MapFS{
		"docs/a.md":            {Data: []byte("# A\n\n[B](b.md) ![](a.png)\n")},
		"docs/b.md":            {Data: []byte("# B\n")},
		"docs/a.png":           {Data: []byte("image")},
		"blog/2024-01-01-c.md": {Data: []byte("# C\n")},
		"static/d.txt":         {Data: []byte("d")},
	}))
	compileSite(t)
	site, _, err := compiler.CompileDir(t.Context(), "site", compiler.Options{})
	must(t, err)
	must(t, site.Write(t.Context(), "api"))
	if got, want := filesIn(t, "manifest"), filesIn(t, "api"); len(want) == 0 || !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCompileStreamsImagesAndStaticFiles(t *testing.T) {
	const size = 96 << 20
	t.Chdir(t.TempDir())
	must(t, os.CopyFS("site", fstest.MapFS{"docs/a.md": {Data: []byte("![](a.png)\n")}, "docs/a.png": {}, "static/b.zip": {}}))
	must(t, os.Truncate("site/docs/a.png", size))
	must(t, os.Truncate("site/static/b.zip", size))

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	compileSite(t)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated >= size {
		t.Errorf("allocated %d bytes, which is a whole file", allocated)
	}
	if info, err := os.Stat("manifest/public/b.zip"); err != nil || info.Size() != size {
		t.Errorf("the copy is %v, %v", info, err)
	}
}
