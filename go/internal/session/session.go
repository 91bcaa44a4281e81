// Package session keeps a site compiled while its files change, for a preview.
package session

import (
	"context"

	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/pipeline"
)

// Session compiles a site on disk again and again. It is not safe for concurrent use, and only its
// latest result may be used, while nothing is being compiled.
type Session struct {
	dir    string
	opts   pipeline.Options
	latest *pipeline.Result
}

// Open starts a session, which has a cache in memory unless the options give one.
func Open(dir string, opts pipeline.Options) (*Session, error) {
	folders, err := discover.OpenFolders(dir)
	if err != nil {
		return nil, err
	}
	folders.Close()
	if opts.Cache == (pipeline.Cache{}) {
		opts.Cache = pipeline.OpenCache("")
	}
	return &Session{dir: dir, opts: opts}, nil
}

// Compile reads the whole site.
func (s *Session) Compile(ctx context.Context) (*pipeline.Result, error) {
	result, err := pipeline.CompileDir(ctx, s.dir, s.opts)
	if err != nil {
		return nil, err
	}
	s.Close()
	s.latest = result
	return result, nil
}

// SetAdditions replaces what the site's plugins have added, from the next call of Compile on.
func (s *Session) SetAdditions(additions *pipeline.Additions) { s.opts.Additions = additions }

// Update compiles the site after the files of these names have changed. While edits stay inside
// the bodies of pages, it looks at those pages alone.
func (s *Session) Update(ctx context.Context, changed []string) (*pipeline.Result, error) {
	if s.latest != nil && s.latest.ReplaceBodies(ctx, changed) {
		return s.latest, nil
	}
	return s.Compile(ctx)
}

// Close closes the folders of the latest result.
func (s *Session) Close() {
	if s.latest != nil {
		s.latest.Close()
		s.latest = nil
	}
}
