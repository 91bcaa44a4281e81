package service

import (
	"context"
	"io/fs"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/pipeline"
	"github.com/octavo-docs/octavo/go/manifest"
)

// preview is one `octavo dev`: a site that is compiled again at each change, and read on demand.
type preview struct {
	emit     emitter
	watching sync.WaitGroup
	watcher  *watcher
	session  *pipeline.Session

	mu     sync.Mutex
	result *pipeline.Result // nil if the site could not be read at all
}

type watchParams struct {
	SiteDir string `json:"siteDir"`
	BaseURL string `json:"baseUrl"`
}

// watch compiles the site, and from then on sends the event "changed" with each new outcome.
func (p *preview) watch(ctx context.Context, params watchParams) (o outcome, err error) {
	if p.watcher != nil {
		return o, errOutOfTurn
	}
	if p.watcher, err = newWatcher(params.SiteDir); err != nil {
		return o, err
	}
	p.session, err = pipeline.OpenSession(params.SiteDir, pipeline.Options{
		BaseURL:  params.BaseURL,
		Drafts:   true,
		OnConfig: func(_ *manifest.Site, app *manifest.App) { p.watcher.mount(app.Mounts) },
	})
	if err != nil {
		return o, err
	}
	o = p.compile(ctx, changes{unknown: true})
	p.watching.Go(func() {
		for {
			changed, err := p.watcher.next(ctx)
			if err != nil {
				return
			}
			p.emit("changed", p.compile(ctx, changed))
		}
	})
	return o, nil
}

func (p *preview) compile(ctx context.Context, changed changes) (o outcome) {
	p.mu.Lock()
	defer p.mu.Unlock()
	var err error
	if changed.unknown {
		p.result, err = p.session.Compile(ctx)
	} else {
		p.result, err = p.session.Update(ctx, changed.files)
	}
	if err == nil {
		o, err = outcomeOf(ctx, p.result)
	}
	if err != nil {
		return outcome{Report: "error: " + err.Error() + "\n"}
	}
	o.Report += p.watcher.trouble()
	return o
}

type readParams struct {
	// Path is that of a file in the built site.
	Path string `json:"path"`
}

type content struct {
	Content []byte `json:"content,omitzero"`
}

func (p *preview) read(ctx context.Context, params readParams) (content, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	path, served := manifestFile(params.Path)
	if p.result == nil || !served || !fs.ValidPath(path) {
		return content{}, nil
	}
	file, ok := p.result.File(ctx, path)
	if !ok {
		return content{}, nil
	}
	data, err := file.Bytes()
	return content{append([]byte{}, data...)}, err
}

func (p *preview) close() {
	p.watching.Wait()
	if p.watcher != nil {
		p.watcher.close()
	}
	if p.session != nil {
		p.session.Close()
	}
}
