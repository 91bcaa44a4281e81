// Package reindex renews the search index of a stored manifest, if it has the first format, which pages no longer read.
package reindex

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/emit/search"
	"github.com/octavo-docs/octavo/go/internal/tool/jsonfile"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
	"github.com/octavo-docs/octavo/go/manifest"
)

const (
	dir       = "search/"
	entryPath = dir + "index.json"
)

// firstEntry is the part of the first format's entry file that tells which pages can be found.
type firstEntry struct {
	// Scopes divides the pages, in their order, by tag.
	Scopes []struct {
		Tag   string `json:"tag"`
		Pages int    `json:"pages"`
	} `json:"scopes"`
	// Pages holds the hashes that name the lists of pages.
	Pages []string `json:"pages"`
}

// Renew returns the files of the manifest in fsys, with an index that is made anew from its pages where that is needed.
func Renew(ctx context.Context, fsys fs.FS, site *manifest.Site, files []output.File) ([]output.File, error) {
	var format struct {
		FormatVersion int `json:"formatVersion"`
	}
	if err := jsonfile.Read(fsys, entryPath, &format); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if format.FormatVersion != 1 || len(site.Locales) == 0 {
		return files, nil
	}
	pages, err := listedPages(fsys)
	if err != nil {
		return nil, err
	}
	locale := site.OwnLocale()
	analyzer := search.NewAnalyzer(locale.HTMLLang)
	if err := parallel.Try(ctx, len(pages), 0, func(i int) error {
		return analyze(&pages[i], fsys, manifest.PageFile(site.BaseURL, pages[i].Path), analyzer)
	}); err != nil {
		return nil, err
	}
	index, err := search.Build(ctx, pages, search.Options{Language: locale.HTMLLang, Locale: locale.Code})
	others := slices.DeleteFunc(files, func(file output.File) bool { return strings.HasPrefix(file.Path, dir) })
	return append(others, index...), err
}

func listedPages(fsys fs.FS) (pages []search.Page, _ error) {
	var entry firstEntry
	if err := jsonfile.Read(fsys, entryPath, &entry); err != nil {
		return nil, err
	}
	for _, hash := range entry.Pages {
		// A row is a path, a title, a group and a list of headings.
		var rows [][3]string
		if err := jsonfile.Read(fsys, dir+"pages-"+hash+".json", &rows); err != nil {
			return nil, err
		}
		for _, row := range rows {
			pages = append(pages, search.Page{Path: row[0], Title: row[1], Group: row[2]})
		}
	}
	rest := pages
	for _, scope := range entry.Scopes {
		if scope.Pages < 0 || scope.Pages > len(rest) {
			return nil, fmt.Errorf("%s counts other pages than its lists hold", entryPath)
		}
		for i := range scope.Pages {
			rest[i].Tag = scope.Tag
		}
		rest = rest[scope.Pages:]
	}
	return pages, nil
}

func analyze(page *search.Page, fsys fs.FS, file string, analyzer *search.Analyzer) error {
	var data json.RawMessage
	if err := jsonfile.Read(fsys, file, &data); err != nil {
		return err
	}
	stored, err := manifest.DecodePage(data)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	var body manifest.Nodes
	if article, ok := stored.(interface{ Content() *manifest.Article }); ok {
		body = article.Content().Body
	}
	_, page.IsPost = stored.(*manifest.PostPage)
	page.Analysis = analyzer.Analyze(page.Title, stored.Meta().Description, stored.Meta().Keywords, sectionsOf(body))
	return nil
}
