package outdir

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

type site map[string]string

var (
	first  = site{"index.html": "home", "a/index.html": "a", "b": "a file", "c/d/e": "deep"}
	second = site{"index.html": "home", "a/index.html": "A", "b/index.html": "a folder", "c": "shallow"}
)

// write returns the paths whose content was asked for.
func write(t *testing.T, dir string, content site, opts Options) (made []string, err error) {
	t.Helper()
	var mu sync.Mutex
	var files []output.File
	for path, text := range content {
		files = append(files, output.File{Path: path, Key: output.KeyOf([]byte(text)), Bytes: func() ([]byte, error) {
			mu.Lock()
			defer mu.Unlock()
			made = append(made, path)
			if text == "fail" {
				return nil, errors.New("failed")
			}
			return []byte(text), nil
		}})
	}
	err = Write(t.Context(), dir, files, opts)
	slices.Sort(made)
	return made, err
}

func mustWrite(t *testing.T, dir string, content site, opts Options) []string {
	t.Helper()
	made, err := write(t, dir, content, opts)
	must(t, err)
	wantSite(t, dir, content)
	return made
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantSite(t *testing.T, dir string, want site) {
	t.Helper()
	got := site{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if entries, _ := os.ReadDir(filepath.Join(dir, path)); err == nil && entry.IsDir() && len(entries) == 0 {
			t.Errorf("the folder %s is empty", path)
		}
		if err != nil || entry.IsDir() || strings.HasPrefix(path, fileListPrefix) {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, path))
		got[path] = string(content)
		return err
	}))
	if !maps.Equal(got, want) {
		t.Fatalf("the folder holds %v, want %v", got, want)
	}
}

func newOut(t *testing.T) string { return filepath.Join(t.TempDir(), "out") }

func cached(t *testing.T) Options { return Options{CacheDir: t.TempDir()} }

// workIn returns the work folder that a cache has for out.
func workIn(t *testing.T, opts Options, out string) string {
	t.Helper()
	p, err := locate(out, nil)
	must(t, err)
	return filepath.Join(opts.CacheDir, "outputs", p.id())
}

func TestReplacesAndLeavesNothingBehind(t *testing.T) {
	out := newOut(t)
	mustWrite(t, out, first, cached(t))
	if made := mustWrite(t, out, second, Options{}); len(made) != len(second) {
		t.Errorf("made only %v", made)
	}
	if entries, _ := os.ReadDir(filepath.Dir(out)); len(entries) != 1 {
		t.Errorf("left %v", entries)
	}
}

func TestMakesOnlyWhatChangedOrWasDamaged(t *testing.T) {
	out, opts := newOut(t), cached(t)
	work := workIn(t, opts, out)
	mustWrite(t, out, first, opts)
	for _, step := range []struct {
		name   string
		before func() error
		want   []string
	}{
		{"edits", func() error { return nil }, []string{"a/index.html", "b/index.html", "c"}},
		{"nothing", func() error { return nil }, nil},
		{"overwritten", func() error { return os.WriteFile(filepath.Join(out, "c"), []byte("?"), 0o666) }, []string{"c"}},
		{"deleted", func() error { return os.RemoveAll(filepath.Join(out, "a")) }, nil},
		{"no output", func() error { return os.RemoveAll(out) }, nil},
		{"no stage", func() error { return os.RemoveAll(filepath.Join(work, "stage")) }, nil},
		{"junk on the stage", func() error { return os.WriteFile(filepath.Join(work, "stage/a/x"), nil, 0o666) }, nil},
		{"damaged stamps", func() error { return os.Truncate(filepath.Join(work, "stamps"), 70) }, slices.Sorted(maps.Keys(second))},
	} {
		must(t, step.before())
		if made := mustWrite(t, out, second, opts); !slices.Equal(made, step.want) {
			t.Errorf("%s: made %v, want %v", step.name, made, step.want)
		}
	}
}

// settle builds until the stamps have the time of every folder, so that the next build lists none of them.
func settle(t *testing.T, out string, content site, opts Options) {
	t.Helper()
	for range 1000 {
		mustWrite(t, out, content, opts)
		place := place{work: workIn(t, opts, out)}
		last, settled := readStamps(place.stamps()), true
		for path, known := range last.folders {
			for side, root := range []string{outputSide: out, stageSide: place.stage()} {
				settled = settled && known.times[side] == (&tree{root: root}).settledTime(path, math.MaxInt64)
			}
		}
		if settled && len(last.folders) > 0 {
			return
		}
	}
	t.Fatal("the folders never settled")
}

func TestNoticesChangesInFoldersThatItKnows(t *testing.T) {
	out, opts := newOut(t), cached(t)
	stage := filepath.Join(workIn(t, opts, out), "stage")
	for _, root := range []string{out, stage} {
		deep := filepath.Join(root, "c/d/e")
		for _, damage := range []func() error{
			func() error { return os.WriteFile(deep, []byte("DEEP"), 0o666) },
			func() error { return errors.Join(os.Remove(deep), os.WriteFile(deep, []byte("DEEP"), 0o666)) },
			func() error { return os.Remove(deep) },
			func() error { return os.MkdirAll(filepath.Join(root, "c/d/empty/too"), 0o777) },
			func() error { return os.RemoveAll(filepath.Dir(deep)) },
			func() error { return os.WriteFile(filepath.Join(stage, "c/d/junk"), nil, 0o666) },
		} {
			settle(t, out, first, opts)
			must(t, damage())
			mustWrite(t, out, first, opts)
			mustWrite(t, out, first, opts)
		}
	}

	settle(t, out, first, opts)
	must(t, os.WriteFile(filepath.Join(out, "c/d/notes"), []byte("mine"), 0o666))
	if _, err := write(t, out, first, opts); err == nil || !strings.Contains(err.Error(), "c/d/notes") {
		t.Errorf("a foreign file: %v", err)
	}
}

// Tools that restore a copy, such as rsync -a and tar, also set the times of its folders back.
func TestNoticesChangesInFoldersWhoseTimesWereSetBack(t *testing.T) {
	out, opts := newOut(t), cached(t)
	addNotes := func(root string) {
		settle(t, out, first, opts)
		dir := filepath.Join(root, "c/d")
		before, err := os.Stat(dir)
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, "notes"), []byte("mine"), 0o666))
		must(t, os.Chtimes(dir, before.ModTime(), before.ModTime()))
	}
	addNotes(filepath.Join(workIn(t, opts, out), "stage"))
	mustWrite(t, out, first, opts)
	addNotes(out)
	if _, err := write(t, out, first, opts); err == nil || !strings.Contains(err.Error(), "c/d/notes") {
		t.Errorf("a foreign file: %v", err)
	}
}

func TestFailureLeavesTheLastSite(t *testing.T) {
	for _, opts := range []Options{{}, cached(t)} {
		out := newOut(t)
		mustWrite(t, out, first, opts)
		for _, bad := range []site{{"x": "fail"}, {"../x": ""}, {"/x": ""}, {"a/../../x": ""}, {".": ""}, {"q": "", "q/r": ""}} {
			bad["index.html"] = "changed"
			if _, err := write(t, out, bad, opts); err == nil {
				t.Errorf("%v was written", bad)
			}
			wantSite(t, out, first)
		}
		mustWrite(t, out, second, opts)
	}
}

func TestRefusesWhatItDidNotWrite(t *testing.T) {
	out := newOut(t)
	mustWrite(t, out, first, Options{})
	var refused *RefusedError
	if _, err := write(t, out, second, Options{Sources: []string{filepath.Join(out, "a")}}); !errors.As(err, &refused) {
		t.Errorf("a folder with the sources: %v", err)
	}
	if _, err := write(t, filepath.Join(out, "b"), second, Options{}); !errors.As(err, &refused) {
		t.Errorf("a file: %v", err)
	}
	must(t, os.WriteFile(filepath.Join(out, "c/notes"), []byte("mine"), 0o666))
	if _, err := write(t, out, second, Options{}); !errors.As(err, &refused) || !strings.Contains(err.Error(), "c/notes") {
		t.Errorf("a foreign file: %v", err)
	}
	kept := maps.Clone(first)
	kept["c/notes"] = "mine"
	wantSite(t, out, kept)
	must(t, os.Rename(filepath.Join(out, "c/notes"), filepath.Join(out, "c/.DS_Store")))
	mustWrite(t, out, second, Options{})
}

func TestRefusesAFileAddedDuringTheBuild(t *testing.T) {
	out := newOut(t)
	stage, err := Open(t.Context(), out, Options{})
	must(t, err)
	defer stage.Close()
	must(t, os.Mkdir(out, 0o777))
	must(t, os.WriteFile(filepath.Join(out, "notes"), []byte("mine"), 0o666))
	if stage.Commit(t.Context()) == nil {
		t.Error("the build was published")
	}
	wantSite(t, out, site{"notes": "mine"})
}

func TestRefusesAFileAddedDeepInTheOutputDuringTheBuild(t *testing.T) {
	for _, opts := range []Options{{}, cached(t)} {
		for _, name := range []string{"c/d/notes", "a/new/notes"} {
			out := newOut(t)
			settle(t, out, first, Options{CacheDir: cmp.Or(opts.CacheDir, t.TempDir())})
			stage, err := Open(t.Context(), out, opts)
			must(t, err)
			must(t, os.MkdirAll(filepath.Dir(filepath.Join(out, name)), 0o777))
			must(t, os.WriteFile(filepath.Join(out, name), []byte("mine"), 0o666))
			if err := stage.Commit(t.Context()); err == nil || !strings.Contains(err.Error(), name) {
				t.Errorf("%s: %v", name, err)
			}
			stage.Close()
			kept := maps.Clone(first)
			kept[name] = "mine"
			wantSite(t, out, kept)
		}
	}
}

func TestAcceptsOneBuildRestoredOverAnother(t *testing.T) {
	out, other := newOut(t), newOut(t)
	mustWrite(t, out, first, Options{})
	mustWrite(t, other, site{"z/index.html": "z"}, Options{})
	must(t, os.CopyFS(out, os.DirFS(other)))
	mustWrite(t, out, second, Options{})
}

func TestReplacesTheTargetOfALink(t *testing.T) {
	link, target := newOut(t), newOut(t)
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	mustWrite(t, link, first, Options{})
	mustWrite(t, link, second, Options{})
	wantSite(t, target, second)
}

func TestWaitsForTheLock(t *testing.T) {
	out := newOut(t)
	holder, err := Open(t.Context(), out, Options{})
	must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Open(ctx, out, Options{OnWait: cancel}); !errors.Is(err, context.Canceled) {
		t.Fatalf("a second build got %v", err)
	}
	mustWrite(t, out, first, Options{OnWait: holder.Close})
}

func TestRecoversFromEachStepOfTheJournal(t *testing.T) {
	type move [2]string
	for _, c := range []struct {
		name   string
		pinned bool
		moves  []move
		want   site
	}{
		{"retired", false, []move{{"out", "work/retired"}}, second},
		{"published", false, []move{{"out", "work/retired"}, {"work/stage", "out"}}, second},
		{"half retired", true, []move{{"out/a", "work/retiring/a"}}, first},
		{"half published", true, []move{{"out", "work/retired"}, {"work/stage/a", "out/a"}}, second},
	} {
		t.Run(c.name, func(t *testing.T) {
			root := t.TempDir()
			p := place{out: filepath.Join(root, "out"), work: filepath.Join(root, "work"), pinned: c.pinned}
			mustWrite(t, p.out, first, Options{})
			mustWrite(t, p.stage(), second, Options{})
			for _, m := range c.moves {
				must(t, os.MkdirAll(filepath.Dir(filepath.Join(root, m[1])), 0o777))
				must(t, os.Rename(filepath.Join(root, m[0]), filepath.Join(root, m[1])))
			}
			must(t, p.recover())
			wantSite(t, p.out, c.want)
			if p.interrupted() {
				t.Error("the journal remains")
			}
		})
	}
}

func TestPublishesIntoAFolderThatCannotBeRenamed(t *testing.T) {
	out := newOut(t)
	p := place{out: out, work: filepath.Join(out, ".work.octavo"), pinned: true}
	mustWrite(t, out, first, Options{})
	mustWrite(t, p.stage(), second, Options{})
	must(t, p.publish())
	wantSite(t, p.stage(), first)
	must(t, os.RemoveAll(p.work))
	wantSite(t, out, second)
}
