package pipeline

import (
	"github.com/octavo-docs/octavo/go/internal/collection"
	"github.com/octavo-docs/octavo/go/internal/collection/pages"
	"github.com/octavo-docs/octavo/go/internal/discover"
	"github.com/octavo-docs/octavo/go/internal/emit/publish"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route/table"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// requests adds to a locale's own pages what every site gets: a home page that leads to the content, the
// page of search results, and the files that are offered to other programs.
func requests(project *discover.Project, site *manifest.Site, l *locale.Locale, collections *collection.Set, diags *diag.List) table.Requests {
	c := project.Config
	r := table.Requests{Style: l.Style, Entries: collections.Entries(), Static: project.Static, MarkdownCopies: c.MarkdownCopies}
	if len(r.Entries) == 0 && !diags.HasErrors() {
		diags.Add(diag.NoContent, diag.Position{File: c.Docs.Value.Path.Value}, "the site has no pages",
			"Put Markdown files in docs, blog or src/pages, or start a site with `octavo init`. For files that lie elsewhere, write `docs: {path: .}` in octavo.yaml.")
	}

	at := diag.Position{File: c.File}
	if start := collections.Start(); start != "" {
		r.BuiltIn = append(r.BuiltIn, pages.Redirect(l.Style.BaseURL, start, at))
	}
	if site.Search != nil && site.Search.PagePath != "" {
		meta := manifest.PageMeta{Path: site.Search.PagePath, Title: "Search", NoIndex: true}
		r.BuiltIn = append(r.BuiltIn, &page.Entry{Page: &manifest.AppPage{PageMeta: meta}, At: at})
	}

	for _, b := range collections.Blogs {
		for _, feed := range b.Feeds {
			r.Generated = append(r.Generated, feed.File)
		}
	}
	if publish.HasSitemap(site, r.Entries) {
		r.Generated = append(r.Generated, publish.SitemapFile)
	}
	if c.LLMsTxt && !c.NoIndex {
		r.Generated = append(r.Generated, publish.LLMsFile)
	}
	return r
}
