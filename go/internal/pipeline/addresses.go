package pipeline

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/pages"
	"github.com/octavo-docs/octavo/go/internal/emit/publish"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// claims tells who owns each file and folder of the built site, so that no two things need the same name.
type claims struct {
	files, folders map[string]string
}

func (c claims) isTaken(file string) bool { return c.files[file]+c.folders[file] != "" }

// claim gives files to an owner, or else returns the owner that stands in the way.
func (c claims) claim(owner string, files ...string) (other string) {
	for _, file := range files {
		if other = c.files[file] + c.folders[file]; other != "" {
			return other
		}
		for dir := path.Dir(file); dir != "." && c.folders[dir] == ""; dir = path.Dir(dir) {
			if other = c.files[dir]; other != "" {
				return other
			}
		}
	}
	for _, file := range files {
		c.files[file] = owner
		for dir := path.Dir(file); dir != "." && c.folders[dir] == ""; dir = path.Dir(dir) {
			c.folders[dir] = owner
		}
	}
	return ""
}

// claimAddresses drops the routes and static files that cannot be stored, and adds the built-in
// routes and the Markdown twins where there is room. It returns the files that are served as they are.
func (r *Result) claimAddresses() (served []string) {
	in := r.in
	c := claims{files: make(map[string]string, 3*len(r.Entries)), folders: make(map[string]string, len(r.Entries))}
	c.claim("the not-found page", "404.html")
	c.claim("the site's data", route.DataDir+"/"+manifest.SiteFile)
	r.claims = c
	claimRoute := func(path, html, owner string) string {
		return c.claim(owner, route.DataDir+"/"+manifest.PageFile(in.Style.BaseURL, path), html)
	}

	if len(r.Entries) == 0 && !in.Diags.HasErrors() {
		in.Diags.Add(diag.NoContent, diag.Position{File: in.Config.Docs.Value.Path.Value}, "the site has no pages",
			"Put Markdown files in docs, blog or src/pages, or start a site with `octavo init`. For files that lie elsewhere, write `docs: {path: .}` in octavo.yaml.")
	}
	folded := make(map[string]string, len(r.Entries))
	owners := make(map[string]*page.Entry, len(r.Entries))
	r.Entries = deleteByRank(r.Entries, func(entry *page.Entry) bool {
		path, relative := entry.Path(), in.Style.Relative(entry.Path())
		const hint = "Give it another slug, or rename it."
		drop := func(code diag.Code, message string) bool {
			if in.Diags.Add(code, entry.At, message, hint); entry.File != nil {
				*in.Diags = append(*in.Diags, entry.File.Diagnostics...)
			}
			return true
		}
		if reason := route.Unusable(relative); reason != "" {
			return drop(diag.InvalidRoute, fmt.Sprintf("the route %q %s", path, reason))
		}
		html := in.Style.HTMLFile(path)
		if rankOf(entry) == redirect {
			html = in.Style.RedirectFile(path)
		}
		if other := claimRoute(path, html, owner(entry)); other != "" {
			r.Shadowed = append(r.Shadowed, entry)
			return drop(clashOf(entry, owners[relative]), fmt.Sprintf("the route %s is taken by %s", path, other))
		}
		owners[relative] = entry
		if reason := route.Unportable(relative); reason != "" {
			in.Diags.Add(diag.UnportableRoute, entry.At, fmt.Sprintf("the route %s %s, which Windows cannot store", path, reason), hint)
		}
		if other, taken := folded[strings.ToLower(relative)]; taken {
			in.Diags.Add(diag.UnportableRoute, entry.At,
				fmt.Sprintf("the routes %s and %s differ only in letter case, so macOS and Windows store them as one", other, path), hint)
		}
		folded[strings.ToLower(relative)] = path
		return false
	})

	for _, file := range slices.Sorted(maps.Keys(in.Assets.Static)) {
		name, other := in.Assets.Static[file], "the site's data"
		if !strings.HasPrefix(file, route.DataDir+"/") {
			other = c.claim(name, file)
		}
		if other != "" && file != "404.html" {
			in.Diags.Add(diag.ShadowedFile, diag.Position{File: name}, "this file is left out, since its address is taken by "+other, "Rename or remove it.")
			delete(in.Assets.Static, file)
			continue
		}
		served = append(served, file)
	}
	r.addBuiltInRoutes(func(path string) bool { return claimRoute(path, in.Style.HTMLFile(path), "a built-in page") == "" })

	r.feeds = slices.DeleteFunc(r.feeds, func(feed publish.Feed) bool { return c.claim("a feed", feed.File) != "" })
	for _, feed := range r.feeds {
		served = append(served, feed.File)
	}
	for _, file := range []string{publish.SitemapFile, publish.LLMsFile} {
		isWanted := !in.Config.NoIndex && in.Config.LLMsTxt
		if file == publish.SitemapFile {
			isWanted = publish.HasSitemap(r.Site, r.Entries)
		}
		if isWanted && c.claim("a generated file", file) == "" {
			r.listings, served = append(r.listings, file), append(served, file)
		}
	}
	for _, entry := range r.Entries {
		// A copy cannot ask crawlers to stay away, as an unlisted page does.
		hasCopy := entry.File != nil && entry.IsListed() && in.Config.MarkdownCopies
		if file := publish.TwinFile(in.Style, entry.Path()); hasCopy && c.claim("a Markdown twin", file) == "" {
			entry.Article().MarkdownPath, served = in.Style.BaseURL+file, append(served, file)
		}
	}
	return served
}

func owner(entry *page.Entry) string {
	if entry.File != nil || manifest.Kind(entry.Page) == "app" {
		return entry.At.File
	}
	return fmt.Sprintf("the %s page that comes from %s", manifest.Kind(entry.Page), entry.At.File)
}

// start returns the address of the page that readers should see first, or "" if none is listed.
func (r *Result) start() string {
	if last := r.docs.Last(); last != nil && last.MainDocID != "" {
		return last.MainPath
	}
	if r.Site.Blog != nil {
		return r.Site.Blog.Path
	}
	if i := slices.IndexFunc(r.Entries, (*page.Entry).IsListed); i >= 0 {
		return r.Entries[i].Href()
	}
	return ""
}

// addBuiltInRoutes adds the search page, and a home page that leads to the content. Both give way to the site's own.
func (r *Result) addBuiltInRoutes(claim func(path string) bool) {
	at, home := diag.Position{File: r.in.Config.File}, r.in.Style.BaseURL
	if to := r.start(); to != "" && claim(home) {
		r.Entries = append(r.Entries, pages.Redirect(home, to, at))
	}

	search := r.Site.Search
	if search == nil || search.PagePath == "" {
		return
	}
	if route.Unusable(r.in.Style.Relative(search.PagePath)) == "" && claim(search.PagePath) {
		meta := manifest.PageMeta{Path: search.PagePath, Title: "Search", NoIndex: true}
		r.Entries = append(r.Entries, &page.Entry{Page: &manifest.AppPage{PageMeta: meta}, At: at})
	} else if !slices.ContainsFunc(r.Entries, func(entry *page.Entry) bool {
		return manifest.Kind(entry.Page) == "app" && route.Key(entry.Path()) == route.Key(search.PagePath)
	}) {
		search.PagePath = ""
	}
}
