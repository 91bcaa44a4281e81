// Package table is the route stage: it gives each address of a site to one page or file.
package table

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Requests is all that asks for an address in one locale. Where two ask for the same, the earlier field wins.
type Requests struct {
	Style route.Style
	// Reserved names the other locales that are served below this one, by their base URLs.
	Reserved map[string]string
	// Entries that lose their address are reported.
	Entries []*page.Entry
	// Static gives the name in the site of each static file, by its path below the base URL.
	Static map[string]string
	// SharedStatic is the same for those that another locale serves for this one, below SharedStyle.
	SharedStatic map[string]string
	SharedStyle  route.Style
	// BuiltIn pages and Generated files give way to the site's own without a word.
	BuiltIn   []*page.Entry
	Generated []string
	// MarkdownCopies asks for a copy of each listed page that has a file.
	MarkdownCopies bool
}

// Table tells what is served at each address. It never changes, and is safe for concurrent use.
type Table struct {
	// Style spells the paths of pages, and FileStyle those of images and static files, which locales may share.
	Style, FileStyle route.Style

	claims            claims
	entries, shadowed []*page.Entry
	static, shared    map[string]string
	generated         []string
	copies            map[*page.Entry]string
	// routes is keyed by route.Key, and sources by the name of a page's Markdown file.
	routes, sources index
	// files holds the path of each file that is served as it is.
	files map[string]bool
}

// New settles the requests, and reports the pages and static files that cannot be stored.
func New(requests Requests, diags *diag.List) *Table {
	count := len(requests.Entries)
	t := &Table{
		Style: requests.Style, FileStyle: requests.SharedStyle, shared: requests.SharedStatic,
		claims: claims{files: make(map[string]string, 3*count), folders: make(map[string]string, count)},
		copies: make(map[*page.Entry]string, count), files: make(map[string]bool, count+len(requests.Static)),
	}
	t.claims.claim("the not-found page", "404.html")
	t.claims.claim("the site's data", route.DataDir+"/"+manifest.SiteFile)
	t.addEntries(requests.Entries, requests.Reserved, diags)
	t.addStatic(requests.Static, diags)
	for _, entry := range requests.BuiltIn {
		if route.Unusable(t.Style.Relative(entry.Path())) == "" && t.claimRoute(entry, "a built-in page") == "" {
			t.entries = append(t.entries, entry)
		}
	}
	for _, file := range requests.Generated {
		if t.claimFile(file, "a generated file") == "" {
			t.generated = append(t.generated, file)
		}
	}
	for _, entry := range t.entries {
		// A copy cannot ask crawlers to stay away, as an unlisted page does.
		if requests.MarkdownCopies && entry.File != nil && entry.IsListed() {
			if file := t.Style.MarkdownFile(entry.Path()); t.claimFile(file, "a Markdown copy") == "" {
				t.copies[entry] = t.Style.BaseURL + file
			}
		}
	}
	t.routes, t.sources = indexEntries(slices.Concat(t.shadowed, t.entries))
	return t
}

// claimRoute and claimFile return the owner that stands in the way, or "".
func (t *Table) claimRoute(entry *page.Entry, owner string) string {
	html := t.Style.HTMLFile(entry.Path())
	if rankOf(entry) == redirect {
		html = t.Style.RedirectFile(entry.Path())
	}
	return t.claims.claim(owner, route.DataDir+"/"+manifest.PageFile(t.Style.BaseURL, entry.Path()), html)
}

func (t *Table) claimFile(file, owner string) string {
	other := t.claims.claim(owner, file)
	if other == "" {
		t.files[t.Style.BaseURL+file] = true
	}
	return other
}

func (t *Table) addEntries(entries []*page.Entry, reserved map[string]string, diags *diag.List) {
	folded := make(map[string]string, len(entries))
	owners := make(map[string]*page.Entry, len(entries))
	t.entries = deleteByRank(slices.Clone(entries), func(entry *page.Entry) bool {
		path, relative := entry.Path(), t.Style.Relative(entry.Path())
		const hint = "Give it another slug, or rename it."
		drop := func(code diag.Code, message string) bool {
			if diags.Add(code, entry.At, message, hint); entry.File != nil {
				*diags = append(*diags, entry.File.Diagnostics...)
			}
			return true
		}
		if reason := route.Unusable(relative); reason != "" {
			return drop(diag.InvalidRoute, fmt.Sprintf("the route %q %s", path, reason))
		}
		for base, code := range reserved {
			if strings.HasPrefix(path+"/", base) {
				return drop(diag.InvalidRoute, fmt.Sprintf("the route %s lies in %s, where the locale %q is served", path, base, code))
			}
		}
		if other := t.claimRoute(entry, ownerName(entry)); other != "" {
			t.shadowed = append(t.shadowed, entry)
			return drop(clashOf(entry, owners[relative]), fmt.Sprintf("the route %s is taken by %s", path, other))
		}
		owners[relative] = entry
		if reason := route.Unportable(relative); reason != "" {
			diags.Add(diag.UnportableRoute, entry.At, fmt.Sprintf("the route %s %s, which Windows cannot store", path, reason), hint)
		}
		if other, taken := folded[strings.ToLower(relative)]; taken {
			diags.Add(diag.UnportableRoute, entry.At,
				fmt.Sprintf("the routes %s and %s differ only in letter case, so macOS and Windows store them as one", other, path), hint)
		}
		folded[strings.ToLower(relative)] = path
		return false
	})
}

func ownerName(entry *page.Entry) string {
	if entry.File != nil || manifest.Kind(entry.Page) == "app" {
		return entry.At.File
	}
	return fmt.Sprintf("the %s page that comes from %s", manifest.Kind(entry.Page), entry.At.File)
}

func (t *Table) addStatic(static map[string]string, diags *diag.List) {
	t.static = make(map[string]string, len(static))
	for _, file := range slices.Sorted(maps.Keys(static)) {
		name, other := static[file], "the site's data"
		if !strings.HasPrefix(file, route.DataDir+"/") {
			other = t.claims.claim(name, file)
		}
		if other != "" && file != "404.html" {
			diags.Add(diag.ShadowedFile, diag.Position{File: name}, "this file is left out, since its address is taken by "+other, "Rename or remove it.")
			continue
		}
		t.static[file], t.files[t.Style.BaseURL+file] = name, true
	}
}

// Entries lists the pages that are served: docs and posts in reading order, then the others.
func (t *Table) Entries() []*page.Entry { return t.entries }

// Shadowed lists the pages whose address serves another. Lists and feeds still show such a post.
func (t *Table) Shadowed() []*page.Entry { return t.shadowed }

// Static gives the name in the site of each static file that is served, by its path below the base URL.
func (t *Table) Static() map[string]string { return t.static }

// StaticName returns the name in the site of the static file at a path below the base URL, or "".
func (t *Table) StaticName(relative string) string {
	return cmp.Or(t.static[relative], t.shared[relative])
}

// Generates reports whether a generated file got its address.
func (t *Table) Generates(file string) bool { return slices.Contains(t.generated, file) }

// IsTaken reports whether a name in the built site is that of a file or a folder.
func (t *Table) IsTaken(file string) bool { return t.claims.isTaken(file) }

// MarkdownCopy returns the address of a page's Markdown copy, or "".
func (t *Table) MarkdownCopy(entry *page.Entry) string { return t.copies[entry] }
