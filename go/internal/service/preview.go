package service

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/destination"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/pipeline"
	"github.com/octavo-docs/octavo/go/internal/service/protocol"
	"github.com/octavo-docs/octavo/go/internal/session"
	"github.com/octavo-docs/octavo/go/manifest"
)

// chunkSize is how much of a copied file one answer holds.
const chunkSize = 1 << 20

// preview is one `octavo dev`: a site that is compiled again at each change, and read on demand.
type preview struct {
	rewrites       *rewrites
	media          *mediaJobs
	allDiagnostics bool
	dependencies   *dependencies
	session        *session.Session
	result         *pipeline.Result // nil if the site could not be read at all
}

func (p *preview) start(ctx context.Context, params protocol.PreviewParams) (update protocol.Update, err error) {
	if p.session != nil {
		return update, errOutOfTurn
	}
	if err := destination.Check(params.SiteDir, "", params.CacheDir); err != nil {
		return update, err
	}
	p.allDiagnostics, p.dependencies = params.AllDiagnostics, newDependencies(params.SiteDir)
	p.session, err = session.Open(params.SiteDir, pipeline.Options{
		Runner: p.rewrites.runner(ctx, params.SiteDir), Media: p.media.runner(ctx, params.SiteDir),
		BaseURL: params.BaseURL, Drafts: true, Locales: locale.Options{Only: params.Locales, OneOrigin: true}, OnAccess: p.dependencies.record,
		Additions: additionsOf(params.Additions), Cache: pipeline.OpenCache("").WithImagesIn(params.CacheDir),
	})
	if err != nil {
		return update, err
	}
	return protocol.Update{Outcome: p.compile(ctx, nil), Folders: p.dependencies.newFolders()}, nil
}

func (p *preview) refresh(ctx context.Context, params protocol.RefreshParams) (update protocol.Update, err error) {
	if p.session == nil {
		return update, errOutOfTurn
	}
	if params.Additions != nil {
		p.session.SetAdditions(additionsOf(params.Additions))
		p.result = nil
	}
	if changed := p.dependencies.changes(params.Paths, params.All); len(changed) > 0 || params.Additions != nil {
		update.Outcome = p.compile(ctx, changed)
	}
	update.Folders = p.dependencies.newFolders()
	return update, nil
}

func (p *preview) compile(ctx context.Context, changed []string) *protocol.Outcome {
	var outcome protocol.Outcome
	var err error
	if p.result == nil {
		p.result, err = p.session.Compile(ctx)
	} else {
		p.result, err = p.session.Update(ctx, changed)
	}
	if err == nil {
		outcome, err = outcomeOf(p.result, p.allDiagnostics)
	}
	if err != nil {
		text := "error: " + err.Error() + "\n"
		return &protocol.Outcome{Report: text, Errors: text}
	}
	return &outcome
}

// find returns the file at a path in the built site. As in a build, the first locale's come last.
func (p *preview) find(served string) (output.File, bool) {
	for i, site := range slices.Backward(p.result.Sites) {
		relative, inFolder := strings.CutPrefix(served, site.Language.Folder)
		path, isServed := manifestFile(relative)
		if !inFolder || !isServed {
			continue
		}
		if i > 0 {
			path = manifest.LocalesDir + "/" + site.Locale + "/" + path
		}
		if file, ok := p.result.Files.Find(path); ok {
			return file, true
		}
	}
	return output.File{}, false
}

func (p *preview) read(_ context.Context, params protocol.ReadParams) (protocol.Chunk, error) {
	if p.result == nil || !fs.ValidPath(params.Path) {
		return protocol.Chunk{}, nil
	}
	file, ok := p.find(params.Path)
	if !ok {
		return protocol.Chunk{}, nil
	}
	if file.Open != nil {
		return readChunk(file, params.Offset)
	}
	content, err := file.Bytes()
	return protocol.Chunk{Content: append([]byte{}, content...)}, err
}

func readChunk(file output.File, offset int64) (protocol.Chunk, error) {
	opened, err := file.Open()
	if err != nil {
		return protocol.Chunk{}, err
	}
	defer opened.Close()
	onDisk, ok := opened.(io.ReaderAt)
	if !ok {
		return protocol.Chunk{}, errors.ErrUnsupported
	}
	content, err := io.ReadAll(io.NewSectionReader(onDisk, offset, chunkSize))
	return protocol.Chunk{Content: content, More: len(content) == chunkSize}, err
}

func (p *preview) close() {
	if p.session != nil {
		p.session.Close()
	}
}
