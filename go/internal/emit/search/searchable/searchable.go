// Package searchable chooses the pages of a site that search finds, and describes each to package search.
package searchable

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/search"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/parallel"
)

// Pages holds all that search needs of a site, so that the rest can be let go.
type Pages struct {
	pages    []search.Page
	analyses []func() []byte
}

// Analyzed returns the pages with their analyses.
func (p Pages) Analyzed(ctx context.Context, workers int) ([]search.Page, error) {
	return p.pages, parallel.For(ctx, len(p.pages), workers, func(i int) { p.pages[i].Analysis = p.analyses[i]() })
}

// Choose leaves out the pages that are unlisted or excluded from search.
func Choose(entries []*page.Linked, c *config.Config) Pages {
	pages, analyses := make([]search.Page, 0, len(entries)), make([]func() []byte, 0, len(entries))
	for _, entry := range entries {
		if entry.File == nil || !entry.IsListed() {
			continue
		}
		boost, excluded := steering(entry, c)
		if excluded {
			continue
		}
		pages = append(pages, search.Page{
			Path: entry.Path(), Title: cmp.Or(entry.Page.Meta().ShownTitle(), c.Title), Group: entry.Group, Tag: entry.Tag,
			IsPost:          entry.File.Kind == frontmatter.PostKind,
			SidebarPosition: entry.Sidebar.Position, SidebarLabel: entry.Sidebar.Label, Categories: entry.Sidebar.Categories,
			Links: linksOf(entry), Boost: boost, AnalysisKey: entry.File.Key(),
		})
		analyses = append(analyses, entry.File.Analysis)
	}
	return Pages{pages, analyses}
}

// steering returns what the author has asked for a page. Its front matter comes first, and then the
// setting for the nearest folder.
func steering(entry *page.Linked, c *config.Config) (boost float64, excluded bool) {
	own, settings := entry.File.Front.Search, c.Search.Value
	boost, excluded = own.Boost.Value, own.Exclude
	if len(settings.Exclude) == 0 && len(settings.Boost) == 0 {
		return boost, excluded
	}
	names := []string{entry.File.Name, entry.Original}
	// A setting for a current doc also holds for its copies in other versions.
	if relative, ok := source.Below(entry.Root, entry.Original); ok && entry.CurrentRoot != "" {
		names = append(names, path.Join(entry.CurrentRoot, relative))
	}
	for _, name := range names {
		for ; name != "."; name = path.Dir(name) {
			boost = cmp.Or(boost, settings.Boost[name].Value)
			excluded = excluded || slices.ContainsFunc(settings.Exclude, func(other config.Text) bool { return other.Value == name })
		}
	}
	return boost, excluded
}

func linksOf(entry *page.Linked) []search.Link {
	links := make([]search.Link, 0, len(entry.Links.Targets))
	for i, target := range entry.Links.Targets {
		address, _, toSection := strings.Cut(target.URL, "#")
		address, _, _ = strings.Cut(address, "?")
		if address != "" {
			links = append(links, search.Link{Path: route.Unescape(address), Text: entry.File.Refs[i].Text, ToSection: toSection})
		}
	}
	return links
}
