package pipeline

import (
	"context"
	"strings"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/manifest"
)

// lookup holds what File has worked out so far.
type lookup struct {
	mutex sync.Mutex
	// entries is keyed by the address of a page or its twin.
	entries map[string]*page.Entry
	// groups holds files by the folder that they are in, each made on the first request for one of them.
	groups map[string]map[string]output.File
}

// File returns one file of the manifest, at a cost that does not grow with the site once a file of
// its kind has been asked for. It is safe for concurrent use. It does not have routes.json.
func (r *Result) File(ctx context.Context, path string) (output.File, bool) {
	l := &r.lookup
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.entries == nil {
		l.entries, l.groups = r.entriesByFile(), map[string]map[string]output.File{}
	}
	if entry := l.entries[path]; entry != nil {
		file := r.pageFile(entry)
		if file.Path != path {
			return r.twinFile(entry, file.Key)
		}
		return file, true
	}

	folder, _, _ := strings.Cut(path, "/")
	if _, known := l.groups[folder]; !known {
		files, err := r.filesIn(ctx, folder)
		if err != nil {
			return output.File{Path: path, Bytes: func() ([]byte, error) { return nil, err }}, true
		}
		l.groups[folder] = map[string]output.File{}
		for _, file := range files {
			l.groups[folder][file.Path] = file
		}
	}
	file, ok := l.groups[folder][path]
	return file, ok
}

func (r *Result) entriesByFile() map[string]*page.Entry {
	entries := make(map[string]*page.Entry, 2*len(r.Entries))
	for _, entry := range r.Entries {
		entries[manifest.PageFile(r.Site.BaseURL, entry.Path())] = entry
		if article := entry.Article(); article != nil && article.MarkdownPath != "" {
			entries[publicPrefix+strings.TrimPrefix(article.MarkdownPath, r.Site.BaseURL)] = entry
		}
	}
	return entries
}

func (r *Result) filesIn(ctx context.Context, folder string) ([]output.File, error) {
	switch folder {
	case manifest.PublicDir:
		return r.publicFiles(ctx)
	case "search":
		return r.searchFiles(ctx)
	case "modules":
		return r.scriptFiles(), nil
	case manifest.SiteFile, manifest.AppFile, "sidebars", "versions":
		return r.dataFiles(ctx)
	}
	return nil, nil
}

// forgetBodies drops the files that depend on what pages say.
func (l *lookup) forgetBodies() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	delete(l.groups, manifest.PublicDir)
	delete(l.groups, "search")
}
