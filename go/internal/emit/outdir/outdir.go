// Package outdir replaces an output folder, so that it always holds one whole build.
//
// A build is put together in a work folder, and then changes places with the output in one step:
//
//	lock      held while a build runs, and released by the system if it dies
//	stage/    the next build; in the cache, between builds, hard links to the last one
//	stamps    in the cache: the key, size and time of each file of the last build, and the times of its folders
//	layouts/  in the cache: where the pieces lie in each file that is joined from others
//	output    in the cache: the name of the output folder
//
// What lies beside an output may be served with it, so the work folder lies in the cache, or else
// in the temporary or the user's cache folder. Only when a build cannot be moved from any of those
// is it .NAME.octavo beside the output, which is removed when the build ends.
//
// Files are never written in place, since the stage and the output share them.
package outdir

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
)

// Options tell how a folder is replaced.
type Options struct {
	// Sources lists folders that the output may neither be nor hold.
	Sources []string
	// CacheDir keeps what lets the next build touch only what has changed. Without one, every file is written.
	CacheDir string
	// OnWait is called once if another build holds the folder. Open then waits for it.
	OnWait func()
}

// RefusedError says that a folder may not be replaced. Nothing in it has been touched.
type RefusedError struct {
	Dir    string
	Reason string
}

func (e *RefusedError) Error() string {
	return "will not write to " + e.Dir + ": " + e.Reason + ". Choose an empty or a new folder"
}

// Write makes dir hold exactly files. If it fails, dir is as it was.
func Write(ctx context.Context, dir string, files []output.File, opts Options) error {
	stage, err := Open(ctx, dir, opts)
	if err != nil {
		return err
	}
	defer stage.Close()
	wanted := make(map[string]bool, len(files))
	for _, file := range files {
		wanted[file.Path] = true
	}
	if err := stage.Prune(ctx, func(path string) bool { return wanted[path] }); err != nil {
		return err
	}
	if err := stage.Put(ctx, files); err != nil {
		return err
	}
	return stage.Commit(ctx)
}

// Open locks dir, cleans up after any build that died there, and returns the stage for the next.
// The caller must close it.
func Open(ctx context.Context, dir string, opts Options) (_ *Stage, err error) {
	place, err := locate(dir, opts.Sources)
	if err != nil {
		return nil, err
	}
	work, err := openWorkspace(ctx, place, opts)
	if err != nil {
		return nil, err
	}
	s := &Stage{workspace: work, incremental: work.cached != ""}
	if exists(filepath.Join(work.place.work, strings.ToUpper(lockFile))) {
		s.folded = map[string]bool{}
	}
	defer func() {
		if err != nil {
			s.Close()
		}
	}()
	if err := s.survey(ctx); err != nil {
		return nil, err
	}
	return s, os.MkdirAll(s.Dir(), 0o777)
}

// survey finds out what the output and the stage hold.
func (s *Stage) survey(ctx context.Context) error {
	if s.incremental {
		s.last = readStamps(s.at(s.cached).stamps())
	}
	now, err := s.place.now()
	if err != nil {
		return err
	}
	if s.published, err = (scanner{last: s.last, side: outputSide, skip: s.place.work, now: now}).scan(ctx, s.place.out); err != nil {
		return err
	}
	// A build that did not use this cache, as with --no-cache, is newer than anything in it.
	for file, stamp := range s.published.files {
		if isFileList(file) && s.last.files[file].stamp != stamp {
			s.last = stamps{}
		}
	}
	s.claimed = make(map[string]record, len(s.last.files))
	if len(s.last.files) == 0 || !s.keepsStage() {
		if err := os.RemoveAll(s.Dir()); err != nil {
			return err
		}
	}
	if s.staged, err = (scanner{last: s.last, side: stageSide, linkedTo: s.published, now: now}).scan(ctx, s.Dir()); err != nil {
		return err
	}
	return checkOwnership(s.published)
}
