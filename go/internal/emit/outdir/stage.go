package outdir

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

// Stage is a build that is not published yet. Only Put, Claim, Provide and MakeFolders may be called from several goroutines at once.
type Stage struct {
	*workspace
	incremental bool
	last        stamps
	// claimed describes the files of this build. The mutex of staged guards it, and folded.
	claimed           map[string]record
	published, staged *tree
	// folded holds the folded form of each claimed path, if the file system ignores letter case.
	folded map[string]bool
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

// Put claims files and provides those that are due.
func (s *Stage) Put(ctx context.Context, files []output.File) error {
	due, err := s.Claim(files)
	if err == nil {
		_, err = s.Provide(ctx, due)
	}
	return err
}

// Claim adds files to the build, and returns those that the stage lacks, which must be provided before Commit.
// Of files whose names the file system cannot tell apart, the first is kept.
func (s *Stage) Claim(files []output.File) (due []output.File, err error) {
	s.staged.mu.Lock()
	defer s.staged.mu.Unlock()
	for _, file := range files {
		if _, err := filepath.Localize(file.Path); err != nil || file.Path == "." {
			return nil, fmt.Errorf("%q cannot be the name of a file in the output", file.Path)
		}
		if s.Has(file.Path) {
			return nil, fmt.Errorf("two files of the output are named %q", file.Path)
		}
		if s.folded != nil {
			if s.folded[fold(file.Path)] {
				continue
			}
			s.folded[fold(file.Path)] = true
		}
		if s.holds(s.staged, file) {
			s.claimed[file.Path] = s.last.files[file.Path]
		} else {
			s.claimed[file.Path] = record{key: file.Key}
			due = append(due, file)
		}
	}
	return due, nil
}

// Provide puts claimed files on the stage, and makes only those that the last build lacks. A file without
// Bytes is left for the caller to create in Dir, after MakeFolders: Provide returns the paths of those.
func (s *Stage) Provide(ctx context.Context, files []output.File) (missing map[string]bool, err error) {
	files = interleaved(files)
	stamps := make([]stamp, len(files))
	err = parallel.Try(ctx, len(files), 0, func(i int) (err error) {
		stamps[i], err = s.provide(files[i])
		return err
	})
	s.staged.mu.Lock()
	defer s.staged.mu.Unlock()
	missing = map[string]bool{}
	for i, file := range files {
		s.claimed[file.Path], s.staged.files[file.Path] = record{file.Key, stamps[i]}, stamps[i]
		if stamps[i] == (stamp{}) {
			missing[file.Path] = true
		}
	}
	return missing, err
}

// MakeFolders makes the folders that files will lie in.
func (s *Stage) MakeFolders(ctx context.Context, files []string) error {
	files = interleaved(files)
	return parallel.Try(ctx, len(files), 0, func(i int) error { return s.staged.makeDir(parentOf(files[i])) })
}

// interleaved puts far apart what stood together. Neighbours share a folder, in which only one file can be created at a time.
func interleaved[File any](files []File) []File {
	const lanes = 8
	mixed, length := make([]File, 0, len(files)), (len(files)+lanes-1)/lanes
	for start := range length {
		for at := start; at < len(files); at += length {
			mixed = append(mixed, files[at])
		}
	}
	return mixed
}

// holds reports whether t has file, untouched since the last build wrote it.
func (s *Stage) holds(t *tree, file output.File) bool {
	last, ok := s.last.files[file.Path]
	return ok && last.key == file.Key && last.stamp == t.files[file.Path]
}

// provide puts one file on the stage. Its stamp is zero if it is left to the caller.
func (s *Stage) provide(file output.File) (stamp, error) {
	isPublished := s.holds(s.published, file)
	if file.Bytes == nil && !isPublished {
		return stamp{}, s.staged.remove(file.Path)
	}
	if err := s.staged.clear(file.Path); err != nil {
		return stamp{}, err
	}
	name := s.staged.name(file.Path)
	if isPublished && os.Link(s.published.name(file.Path), name) == nil {
		// The output may have been altered since it was read.
		if info, err := os.Lstat(name); err == nil && stampOf(info) == s.last.files[file.Path].stamp {
			return stampOf(info), nil
		}
		if err := os.Remove(name); err != nil {
			return stamp{}, err
		}
	}
	if file.Bytes == nil {
		return stamp{}, nil
	}
	write := func(to io.Writer) error { return s.join(to, file) }
	if file.Frame == nil {
		content, err := file.Reader()
		if err != nil {
			return stamp{}, fmt.Errorf("%s: %w", file.Path, err)
		}
		defer content.Close()
		write = copying(content)
	}
	written, err := create(name, write)
	if cause, ok := errors.AsType[syscall.Errno](err); ok {
		err = fmt.Errorf("cannot write %s for %s: %w", name, s.place.out, cause)
	}
	return written, err
}

// Commit publishes the files that were put, and no others.
func (s *Stage) Commit(ctx context.Context) error {
	// Someone may have put a file in the output while the build ran, which must not be lost.
	added := make(chan bool)
	go func() { added <- s.published.hasNewEntries(ctx) }()
	err := s.complete(ctx)
	if <-added && err == nil {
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
		s.incremental = s.remember(ctx) == nil
		s.last = stamps{files: s.claimed}
	}
	return nil
}

// remember leaves in the cache what the next build can reuse.
func (s *Stage) remember(ctx context.Context) error {
	if !s.keepsStage() {
		return s.save(encodeStamps(s.claimed, s.published, &tree{}))
	}
	if err := cmp.Or(s.mirror(ctx), s.timeNewFolders(ctx)); err != nil {
		return err
	}
	return s.save(encodeStamps(s.claimed, s.published, s.staged))
}

// complete leaves on the stage the files that were put, and the list of them.
func (s *Stage) complete(ctx context.Context) error {
	if err := s.Put(ctx, []output.File{fileListOf(maps.Keys(s.claimed))}); err != nil {
		return err
	}
	if err := s.stampCallersFiles(ctx); err != nil {
		return err
	}
	if err := s.Prune(ctx, s.Has); err != nil {
		return err
	}
	return s.timeNewFolders(ctx)
}

// Has reports whether a file has been put, and kept.
func (s *Stage) Has(path string) bool {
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
	if err := s.Prune(ctx, s.Has); err != nil {
		return err
	}
	slices.Sort(paths)
	return parallel.Try(ctx, len(paths), 0, func(i int) error {
		return errors.Join(s.staged.clear(paths[i]), os.Link(s.published.name(paths[i]), s.staged.name(paths[i])))
	})
}

// Close releases the folder. Without a Commit, the output stays as it was.
func (s *Stage) Close() {
	keepCache := s.incremental && len(s.last.files) > 0
	if keepStage := keepCache && s.keepsStage() || s.place.interrupted(); !keepStage && s.staged != nil {
		// This uses every core, where removing the work folder uses one.
		_ = s.staged.prune(context.Background(), func(string) bool { return false })
		s.staged = nil
	}
	s.close(keepCache)
}
