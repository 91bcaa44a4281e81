package link

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route/table"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// targetPath gives where a redirect leads, without the query and the fragment.
func targetPath(entry *page.Linked) string {
	to := entry.Page.(*manifest.RedirectPage).To
	return to[:strings.IndexAny(to+"#", "?#")]
}

// maxHops is the length of chain at which browsers give up.
const maxHops = 20

// resolveRedirects resolves where redirects lead, and reports those that never reach a page.
func resolveRedirects(entries []*page.Linked, link page.Linker, diags *diag.List) {
	next := map[string]string{}
	for _, entry := range entries {
		redirect := entry.Page.(*manifest.RedirectPage)
		redirect.To = link(redirect.To, entry.At)
		// A target that is only a query or a fragment leads to the same address.
		next[redirect.Path] = cmp.Or(targetPath(entry), redirect.Path)
	}
	for _, entry := range entries {
		path := entry.Path()
		for hops := 0; hops <= maxHops && path != ""; hops++ {
			path = next[path]
		}
		if path != "" {
			diags.Add(diag.InvalidRoute, entry.At, "the redirect from "+entry.Path()+" never reaches a page",
				fmt.Sprintf("Make it lead straight to one. A chain of redirects may have %d hops.", maxHops))
		}
	}
}

// hostRedirects returns the resolved redirects that a host may be given as rules. It leaves out those from an address
// at which some hosts serve a page or a static file: /a for a.html, or /A for a/index.html. Such a host also sends
// readers from the page's own address to that one, so a rule would loop.
func hostRedirects(redirects []*page.Linked, routes *table.Table, diags *diag.List) []*page.Linked {
	if len(redirects) == 0 {
		return nil
	}
	style, entries, static := routes.Style, routes.Entries(), routes.Static()
	owners := make(map[string]string, len(entries)+len(static))
	for _, file := range slices.Sorted(maps.Keys(static)) {
		owners[strings.ToLower(file)] = style.BaseURL + file
	}
	for _, entry := range entries {
		if _, isRedirect := entry.Page.(*manifest.RedirectPage); !isRedirect {
			owners[strings.ToLower(style.HTMLFile(entry.Path()))] = entry.Path()
		}
	}
	ownerOf := func(address string) string {
		name := strings.ToLower(style.Relative(address))
		return cmp.Or(owners[name], owners[name+".html"], owners[path.Join(name, "index.html")])
	}
	return slices.DeleteFunc(slices.Clone(redirects), func(entry *page.Linked) bool {
		owner := ownerOf(entry.Path())
		if owner != "" && owner != ownerOf(targetPath(entry)) {
			diags.Add(diag.ShadowedPage, entry.At, fmt.Sprintf("hosts serve %s at %s, so this redirect would not be followed", owner, entry.Path()),
				"Remove the redirect, or give that page another address.")
		}
		return owner != ""
	})
}
