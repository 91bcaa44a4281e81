package outdir

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

func wantEntries(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, _ := os.ReadDir(dir)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s holds %v, want %v", dir, got, want)
	}
}

// killWhileWriting leaves things as a build does that dies with a file on its stage.
func killWhileWriting(t *testing.T, out string, opts Options) {
	t.Helper()
	stage, err := Open(t.Context(), out, opts)
	must(t, err)
	must(t, stage.Put(t.Context(), []output.File{output.Fixed("unpublished", nil)}))
	for _, lock := range stage.locks {
		must(t, lock.Unlock())
	}
}

// useTemporaryFolder gives the test its own.
func useTemporaryFolder(t *testing.T) string {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	t.Setenv("TMP", dir)
	return dir
}

func TestLeavesNothingBesideTheOutput(t *testing.T) {
	temporary := useTemporaryFolder(t)
	for _, opts := range []Options{{}, cached(t)} {
		out := filepath.Join(t.TempDir(), "public", "out")
		killWhileWriting(t, out, opts)
		wantEntries(t, filepath.Join(out, "../.."))
		mustWrite(t, out, first, opts)
		wantEntries(t, filepath.Dir(out), "out")
		killWhileWriting(t, out, opts)
		wantEntries(t, filepath.Dir(out), "out")
		if _, err := write(t, out, site{"x": "fail"}, opts); err == nil {
			t.Error("the build did not fail")
		}
		wantEntries(t, filepath.Dir(out), "out")
		wantEntries(t, temporary)
	}
}

func TestClearsAWorkFolderBesideTheOutput(t *testing.T) {
	for _, opts := range []Options{{}, cached(t)} {
		out := newOut(t)
		work := filepath.Join(filepath.Dir(out), ".out.octavo")
		mustWrite(t, filepath.Join(work, "stage"), second, Options{})
		mustWrite(t, filepath.Join(work, "retired"), first, Options{})
		for _, name := range []string{"lock", "stamps", ".gitignore"} {
			must(t, os.WriteFile(filepath.Join(work, name), nil, 0o666))
		}
		stage, err := Open(t.Context(), out, opts)
		must(t, err)
		stage.Close()
		wantSite(t, out, second)
		wantEntries(t, filepath.Dir(out), "out")
	}
}

func TestRebuildsWhereTheCacheCannotHoldTheStage(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it needs Linux's folders")
	}
	groupFolder := t.TempDir()
	must(t, os.Chmod(groupFolder, 0o777|os.ModeSetgid))
	parents := []string{groupFolder}
	if otherFileSystem, err := os.MkdirTemp("/dev/shm", "octavo-test"); err == nil {
		defer os.RemoveAll(otherFileSystem)
		parents = append(parents, otherFileSystem)
	}
	for _, parent := range parents {
		out, opts := filepath.Join(parent, "out"), cached(t)
		mustWrite(t, out, first, opts)
		killWhileWriting(t, out, opts)
		if made := mustWrite(t, out, second, opts); !slices.Equal(made, []string{"a/index.html", "b/index.html", "c"}) {
			t.Errorf("made %v", made)
		}
		if made := mustWrite(t, out, second, opts); made != nil {
			t.Errorf("made %v", made)
		}
		wantEntries(t, parent, "out")
	}
	if info, err := os.Stat(filepath.Join(groupFolder, "out/a")); err != nil || info.Mode()&os.ModeSetgid == 0 {
		t.Errorf("the output did not inherit its folder's group: %v", err)
	}
}

func TestBuildsWithDifferentCachesTakeTurns(t *testing.T) {
	out := newOut(t)
	holder, err := Open(t.Context(), out, cached(t))
	must(t, err)
	defer holder.Close()
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Open(ctx, out, Options{CacheDir: t.TempDir(), OnWait: cancel}); !errors.Is(err, context.Canceled) {
		t.Errorf("a second build got %v", err)
	}
}

func TestTheCacheDoesNotUndoABuildWithoutIt(t *testing.T) {
	out, opts := newOut(t), cached(t)
	mustWrite(t, out, first, opts)
	mustWrite(t, out, second, Options{})
	if made := mustWrite(t, out, first, opts); len(made) != len(first) {
		t.Errorf("made only %v", made)
	}
}

func TestTheCacheForgetsOutputsThatAreGone(t *testing.T) {
	kept, gone, opts := newOut(t), newOut(t), cached(t)
	mustWrite(t, kept, first, opts)
	mustWrite(t, gone, first, opts)
	must(t, os.RemoveAll(gone))
	if made := mustWrite(t, kept, first, opts); made != nil {
		t.Errorf("made %v", made)
	}
	work := workIn(t, opts, kept)
	wantEntries(t, filepath.Dir(work), filepath.Base(work))
}

func TestKeepsTheFirstOfNamesThatTheFileSystemTakesForOne(t *testing.T) {
	out := newOut(t)
	stage, err := Open(t.Context(), out, Options{})
	must(t, err)
	defer stage.Close()
	stage.folded = map[string]bool{}
	must(t, stage.Put(t.Context(), []output.File{output.Fixed("tab/a", []byte("page")), {Path: "Tab/a"}}))
	if stage.Has("Tab/a") {
		t.Errorf("both were kept")
	}
	must(t, stage.Commit(t.Context()))
	wantSite(t, out, site{"tab/a": "page"})
}
