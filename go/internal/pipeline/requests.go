package pipeline

import (
	"strings"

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
func requests(project *discover.Project, p plan, all []*locale.Locale, collections *collection.Set) table.Requests {
	c, l, site, diags := project.Config, p.reader.Locale, &p.site, p.diags
	r := table.Requests{Style: l.Style, Entries: collections.Entries(), SharedStyle: l.Host.Style, Reserved: map[string]string{}, MarkdownCopies: c.MarkdownCopies}
	if r.Static = project.Static; site.Shared != nil && !project.CodeReadsBaseURL() {
		r.Static, r.SharedStatic = nil, project.Static
	}
	for _, other := range all {
		if below, ok := strings.CutPrefix(other.Folder, l.Folder); ok && below != "" {
			r.Reserved[l.BaseURL+below] = other.Code
		}
	}
	if len(r.Entries) == 0 && !diags.HasErrors() {
		diags.Add(diag.NoContent, diag.Position{File: "docs"}, "the site has no pages",
			"Put Markdown files in docs, blog or src/pages, or start a site with `octavo init`. For files that lie elsewhere, write `docs: {path: .}` in octavo.yaml.")
	}

	at := diag.Position{File: c.File}
	if start := collections.Start(); start != "" {
		r.BuiltIn = append(r.BuiltIn, pages.Redirect(l, l.Style.BaseURL, start, at))
	}
	if site.Search != nil && site.Search.PagePath != "" {
		meta := manifest.PageMeta{Path: site.Search.PagePath, Title: l.Catalog.Text("theme.SearchBar.label"), NoIndex: true}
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
		if c.LLMsFullTxt && c.MarkdownCopies {
			r.Generated = append(r.Generated, publish.LLMsFullFile)
		}
	}
	return r
}
