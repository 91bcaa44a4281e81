package pages

import (
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Redirects returns a page for each old address. Where it leads is as written, for the link stage to resolve.
func Redirects(written []config.Redirect, l *locale.Locale) (entries []*page.Entry) {
	for _, redirect := range written {
		for _, from := range redirect.From {
			entries = append(entries, Redirect(l, l.Style.Path(route.Unescape(from.Value)), redirect.To.Value, from.At))
		}
	}
	return entries
}

// Redirect returns a page that sends its reader elsewhere.
func Redirect(l *locale.Locale, from, to string, at diag.Position) *page.Entry {
	return &page.Entry{Page: &manifest.RedirectPage{PageMeta: manifest.PageMeta{Path: from, Title: l.Catalog.Text("octavo.redirect.title"), NoIndex: true}, To: to}, At: at}
}
