package service

import (
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit"
	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/service/protocol"
	"github.com/octavo-docs/octavo/go/manifest"
)

// The folders of a built site that hold its manifest and its bundle.
const (
	dataDir   = route.DataDir + "/"
	bundleDir = dataDir + "app/"
)

// page is a route and the file that holds its HTML.
type page protocol.PlannedPage

// builtSite is one locale of a manifest laid out as a site, without its bundle. Paths are relative to its folder.
type builtSite struct {
	settings *manifest.Site
	files    []output.File
	pages    []page
	// paths holds the path of each file and page.
	paths map[string]bool
}

// layOut lets a page take the place of a static file with its name, and a static file that of a redirect.
func layOut(locale emit.Locale) builtSite {
	site, files, routes := locale.Site, locale.Files, locale.Routes
	built := builtSite{settings: site, paths: make(map[string]bool, len(files)+len(routes))}
	style := route.Style{BaseURL: site.BaseURL, TrailingSlash: site.TrailingSlash}
	var redirects []manifest.Route
	for _, r := range routes {
		if r.Kind == manifest.Kind(&manifest.RedirectPage{}) {
			redirects = append(redirects, r)
		} else {
			built.addPage(page{Route: r.Path, File: style.HTMLFile(r.Path), Key: r.Key})
		}
	}
	for _, file := range files {
		if file.Path = servedAt(file.Path); file.Path != "" && !built.paths[file.Path] {
			built.paths[file.Path] = true
			built.files = append(built.files, file)
		}
	}
	built.addRedirects(style, redirects)
	built.putLast(redirects)
	return built
}

func (b *builtSite) addPage(p page) {
	if !b.paths[p.File] {
		b.paths[p.File] = true
		b.pages = append(b.pages, p)
	}
}

// addRedirects minds that Netlify, macOS and Windows keep only one of two files whose names differ in letter case. A
// redirect that could replace a page in this way is written as a copy of the page, and one that could replace a
// static file is left out.
func (b *builtSite) addRedirects(style route.Style, redirects []manifest.Route) {
	if len(redirects) == 0 {
		return
	}
	// The value is nil for a file that is not a page.
	folded := make(map[string]*page, len(b.paths))
	for _, file := range b.files {
		folded[strings.ToLower(file.Path)] = nil
	}
	for _, p := range b.pages {
		folded[strings.ToLower(p.File)] = &p
	}
	for _, r := range redirects {
		file := style.RedirectFile(r.Path)
		if other, clashes := folded[strings.ToLower(file)]; !clashes {
			b.addPage(page{Route: r.Path, File: file, Key: r.Key})
		} else if other != nil {
			b.addPage(page{Route: other.Route, File: file, Key: other.Key})
		}
	}
}

// putLast moves the data of redirects behind that of pages. Where names that differ in letter case
// are one file, the first is kept.
func (b *builtSite) putLast(redirects []manifest.Route) {
	rank := make(map[string]int, len(redirects))
	for _, r := range redirects {
		rank[b.dataOf(r.Path)] = 1
	}
	slices.SortStableFunc(b.files, func(x, y output.File) int { return rank[x.Path] - rank[y.Path] })
}

// dataOf gives the path of a route's JSON.
func (b *builtSite) dataOf(route string) string {
	return dataDir + manifest.PageFile(b.settings.BaseURL, route)
}

// servedAt gives the path in a built site of a file of its manifest, or "" for one that only build tools read.
func servedAt(file string) string {
	if public, ok := strings.CutPrefix(file, manifest.PublicDir+"/"); ok {
		return public
	}
	if file == manifest.RoutesFile || file == manifest.AppFile || strings.HasPrefix(file, "modules/") {
		return ""
	}
	return dataDir + file
}

// isAddedLater reports whether a path is among those of the bundle or of a search index, which are not known at first.
func isAddedLater(path string) bool {
	return strings.Contains("/"+path, "/"+bundleDir) || strings.Contains("/"+path, "/"+dataDir+emit.SearchPrefix)
}

// manifestFile is the reverse of servedAt.
func manifestFile(served string) (string, bool) {
	file, isData := strings.CutPrefix(served, dataDir)
	if !isData {
		file = manifest.PublicDir + "/" + served
	}
	return file, servedAt(file) == served
}

// builtLocales is the locales of a build, each in its folder.
type builtLocales struct {
	files []output.File
	pages []page
	// paths holds the path of each file and page.
	paths map[string]bool
	// data gives the path of a page's JSON by that of its HTML.
	data map[string]string
	// dataDirs holds that of each locale.
	dataDirs []string
}

// newBuiltLocales returns an empty one, with room for the locales.
func newBuiltLocales(locales []emit.Locale) builtLocales {
	files, pages := 0, 0
	for _, locale := range locales {
		files, pages = files+len(locale.Files), pages+len(locale.Routes)
	}
	return builtLocales{files: make([]output.File, 0, files), paths: make(map[string]bool, files+pages), data: make(map[string]string, pages)}
}

// readAtTop lists the files that hosts and crawlers look for at the top, also where the first locale lies in a folder.
var readAtTop = []string{"404.html", "CNAME", "_headers", "_redirects", "robots.txt"}

// add lets a locale's files give way to those of a locale that was added before, and lists its pages first.
func (b *builtLocales) add(site builtSite, isFirst bool) {
	folder := site.settings.OwnLocale().Folder
	for _, file := range site.files {
		name := file.Path
		if file.Path = folder + name; !b.paths[file.Path] {
			b.files = append(b.files, file)
		}
		if file.Path = name; isFirst && folder != "" && slices.Contains(readAtTop, name) && !b.paths[name] {
			b.files, b.paths[name] = append(b.files, file), true
		}
	}
	var pages []page
	for _, p := range site.pages {
		if p.File, p.Locale = folder+p.File, site.settings.Locale; !b.paths[p.File] {
			pages, b.data[p.File] = append(pages, p), folder+site.dataOf(p.Route)
		}
	}
	b.pages, b.dataDirs = append(pages, b.pages...), append(b.dataDirs, folder+dataDir)
	for path := range site.paths {
		b.paths[folder+path] = true
	}
}

// inOrderOfNeed splits off the data that pages share. The rest starts with the data of each page in turn, which
// is told how many of those files it has to wait for.
func (b *builtLocales) inOrderOfNeed(files []output.File) (shared, rest []output.File) {
	left := make(map[string]output.File, len(files))
	for _, file := range files {
		left[file.Path] = file
	}
	after := map[string]int{}
	for i, p := range b.pages {
		data := b.data[p.File]
		if file, ok := left[data]; ok {
			rest = append(rest, file)
			after[data] = len(rest)
			delete(left, data)
		}
		b.pages[i].After = after[data]
	}
	for _, file := range files {
		if after[file.Path] > 0 {
			continue
		}
		if slices.ContainsFunc(b.dataDirs, func(dir string) bool { return strings.HasPrefix(file.Path, dir) }) {
			shared = append(shared, file)
		} else {
			rest = append(rest, file)
		}
	}
	return shared, rest
}
