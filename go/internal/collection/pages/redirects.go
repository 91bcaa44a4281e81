package pages

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Redirects returns a page for each old address. Where it leads is as written, until ResolveRedirects.
func Redirects(in *page.Inputs) (entries []*page.Entry) {
	for _, redirect := range in.Config.Redirects {
		for _, from := range redirect.From {
			entries = append(entries, Redirect(in.Style.Path(route.Unescape(from.Value)), redirect.To.Value, from.At))
		}
	}
	return entries
}

// Redirect returns a page that sends its reader elsewhere.
func Redirect(from, to string, at diag.Position) *page.Entry {
	return &page.Entry{Page: &manifest.RedirectPage{PageMeta: manifest.PageMeta{Path: from, Title: "Redirecting", NoIndex: true}, To: to}, At: at}
}

// targetPath gives where a redirect leads, without the query and the fragment.
func targetPath(entry *page.Entry) string {
	to := entry.Page.(*manifest.RedirectPage).To
	return to[:strings.IndexAny(to+"#", "?#")]
}

// maxHops is the length of chain at which browsers give up.
const maxHops = 20

// ResolveRedirects resolves where redirects lead, and reports those that never reach a page.
func ResolveRedirects(entries []*page.Entry, link page.Linker, diags *diag.List) {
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

// HostRedirects returns the resolved redirects that a host may be given as rules. It leaves out those from an address
// at which some hosts serve a page or a static file: /a for a.html, or /A for a/index.html. Such a host also sends
// readers from the page's own address to that one, so a rule would loop.
func HostRedirects(style route.Style, redirects, entries []*page.Entry, static map[string]string, diags *diag.List) []*page.Entry {
	if len(redirects) == 0 {
		return nil
	}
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
	return slices.DeleteFunc(slices.Clone(redirects), func(entry *page.Entry) bool {
		owner := ownerOf(entry.Path())
		if owner != "" && owner != ownerOf(targetPath(entry)) {
			diags.Add(diag.ShadowedPage, entry.At, fmt.Sprintf("hosts serve %s at %s, so this redirect would not be followed", owner, entry.Path()),
				"Remove the redirect, or give that page another address.")
		}
		return owner != ""
	})
}
