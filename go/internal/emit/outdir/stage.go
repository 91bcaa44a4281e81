package outdir

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

// Stage is a build that is not published yet. It is not safe for concurrent use.
type Stage struct {
	place       place
	lock        *flock.Flock
	incremental bool
	last        stamps
	// claimed describes the files of this build.
	claimed           map[string]record
	published, staged *tree
}

// Dir is the folder in which the build is put together.
func (s *Stage) Dir() string { return s.place.stage() }

// Scratch returns an empty folder that lasts until Close.
func (s *Stage) Scratch() (string, error) {
	dir := s.place.scratch()
	return dir, errors.Join(os.RemoveAll(dir), os.Mkdir(dir, 0o777))
}

// Prune removes the staged files that are not wanted. Commit removes them anyway, but one that is
// left until then may stand in the way of a new folder, or of a name in another letter case.
func (s *Stage) Prune(ctx context.Context, wanted func(path string) bool) error {
	return s.staged.prune(ctx, wanted)
}

// Put adds files to the build, and makes only those that the last build lacks. A file without
// Bytes is left for the caller to create in Dir: Put returns the indexes of those.
func (s *Stage) Put(ctx context.Context, files []output.File) (missing []int, err error) {
	var changed []int
	for i, file := range files {
		if _, err := filepath.Localize(file.Path); err != nil || file.Path == "." {
			return nil, fmt.Errorf("%q cannot be the name of a file in the output", file.Path)
		}
		if _, taken := s.claimed[file.Path]; taken {
			return nil, fmt.Errorf("two files of the output are named %q", file.Path)
		}
		if s.holds(s.staged, file) {
			s.claimed[file.Path] = s.last.files[file.Path]
		} else {
			s.claimed[file.Path] = record{key: file.Key}
			changed = append(changed, i)
		}
	}

	stamps := make([]stamp, len(changed))
	err = parallel.Try(ctx, len(changed), 0, func(n int) (err error) {
		stamps[n], err = s.provide(files[changed[n]])
		return err
	})
	for n, i := range changed {
		s.claimed[files[i].Path] = record{files[i].Key, stamps[n]}
		s.staged.files[files[i].Path] = stamps[n]
		if stamps[n] == (stamp{}) {
			missing = append(missing, i)
		}
	}
	return missing, err
}

// CountNew tells how many of files the last build did not have.
func (s *Stage) CountNew(files []output.File) (count int) {
	for _, file := range files {
		if s.last.files[file.Path].key != file.Key {
			count++
		}
	}
	return count
}

// holds reports whether t has file, untouched since the last build wrote it.
func (s *Stage) holds(t *tree, file output.File) bool {
	last, ok := s.last.files[file.Path]
	return ok && last.key == file.Key && last.stamp == t.files[file.Path]
}

// provide puts one file on the stage. Its stamp is zero if it is left to the caller.
func (s *Stage) provide(file output.File) (stamp, error) {
	if err := s.staged.clear(file.Path); err != nil {
		return stamp{}, err
	}
	name := s.staged.name(file.Path)
	if s.holds(s.published, file) && os.Link(s.published.name(file.Path), name) == nil {
		return s.last.files[file.Path].stamp, nil
	}
	if file.Bytes == nil {
		return stamp{}, nil
	}
	content, err := file.Reader()
	if err != nil {
		return stamp{}, fmt.Errorf("%s: %w", file.Path, err)
	}
	defer content.Close()
	return create(name, content)
}

// Commit publishes the files that were put, and no others.
func (s *Stage) Commit(ctx context.Context) error {
	// A file may have been put in the output while the build ran. The look overlaps work that needs one core.
	newcomers := make(chan bool)
	go func() { newcomers <- s.published.hasNewcomers(ctx) }()
	err := s.complete(ctx)
	if <-newcomers && err == nil {
		err = s.surveyOutputAgain(ctx)
	}
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	if err := s.place.publish(); err != nil {
		return err
	}
	s.published, s.staged = s.staged, s.published
	s.published.root, s.staged.root = s.place.out, s.Dir()
	if s.incremental {
		// The site is out, and a failure from here on only makes the next build slower.
		s.incremental = s.mirror(ctx) == nil && s.timeNewFolders(ctx) == nil &&
			writeStamps(s.place.stamps(), s.claimed, s.published, s.staged) == nil
		s.last = stamps{files: s.claimed}
	}
	return nil
}

// complete leaves on the stage the files that were put and their ledger.
func (s *Stage) complete(ctx context.Context) error {
	if _, err := s.Put(ctx, []output.File{ledgerOf(maps.Keys(s.claimed))}); err != nil {
		return err
	}
	if err := s.stampCallersFiles(ctx); err != nil {
		return err
	}
	if err := s.Prune(ctx, s.isClaimed); err != nil {
		return err
	}
	return s.timeNewFolders(ctx)
}

func (s *Stage) isClaimed(path string) bool {
	_, ok := s.claimed[path]
	return ok
}

func (s *Stage) timeNewFolders(ctx context.Context) error {
	if !s.incremental {
		return nil
	}
	now, err := s.place.now()
	if err != nil {
		return err
	}
	return s.staged.timeNewFolders(ctx, now)
}

// stampCallersFiles also makes sure that the caller did create them.
func (s *Stage) stampCallersFiles(ctx context.Context) error {
	var paths []string
	for path, r := range s.claimed {
		if r.stamp == (stamp{}) {
			paths = append(paths, path)
		}
	}
	stamps := make([]stamp, len(paths))
	err := parallel.Try(ctx, len(paths), 0, func(i int) error {
		info, err := os.Lstat(s.staged.name(paths[i]))
		if err == nil {
			stamps[i] = stampOf(info)
		}
		return err
	})
	for i, path := range paths {
		s.claimed[path] = record{s.claimed[path].key, stamps[i]}
		s.staged.files[path] = stamps[i]
	}
	return err
}

func (s *Stage) surveyOutputAgain(ctx context.Context) (err error) {
	if s.published, err = (scanner{skip: s.place.work}).scan(ctx, s.place.out); err != nil {
		return err
	}
	return checkOwnership(s.published)
}

// mirror makes the stage a copy of the output, in hard links.
func (s *Stage) mirror(ctx context.Context) error {
	var paths []string
	for path, r := range s.claimed {
		if r.stamp != s.staged.files[path] {
			paths = append(paths, path)
		}
	}
	if err := s.Prune(ctx, s.isClaimed); err != nil {
		return err
	}
	slices.Sort(paths)
	return parallel.Try(ctx, len(paths), 0, func(i int) error {
		return errors.Join(s.staged.clear(paths[i]), os.Link(s.published.name(paths[i]), s.staged.name(paths[i])))
	})
}

// Close releases the folder. Without a Commit, the output stays as it was.
func (s *Stage) Close() {
	_ = os.RemoveAll(s.place.scratch())
	if (s.incremental && len(s.last.files) > 0) || s.place.interrupted() {
		_ = s.lock.Unlock()
		return
	}
	// What cannot be removed now is removed by the next build. Pruning is only the faster way.
	if s.staged != nil {
		_ = s.staged.prune(context.Background(), func(string) bool { return false })
	}
	for _, name := range []string{s.Dir(), s.place.stamps(), s.place.ignore()} {
		_ = os.RemoveAll(name)
	}
	releaseAndRemove(s.lock)
}
