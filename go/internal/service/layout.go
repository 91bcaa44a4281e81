package service

import (
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/manifest"
)

// The folders of a built site that hold its manifest and its bundle.
const (
	dataDir   = route.DataDir + "/"
	bundleDir = dataDir + "app/"
)

// page is a route and the file that holds its HTML.
type page struct {
	Route string `json:"route"`
	File  string `json:"file"`
	key   string
}

// builtSite is a manifest laid out as a site, without its bundle.
type builtSite struct {
	files []output.File
	pages []page
	// paths holds the path of each file and page.
	paths map[string]bool
}

// layOut lets a page take the place of a static file with its name, and a static file that of a redirect.
func layOut(site *manifest.Site, files []output.File, routes []manifest.Route) builtSite {
	built := builtSite{paths: make(map[string]bool, len(files)+len(routes))}
	style := route.Style{BaseURL: site.BaseURL, TrailingSlash: site.TrailingSlash}
	addPages := func(redirects bool) {
		for _, r := range routes {
			if (r.Kind == manifest.Kind(&manifest.RedirectPage{})) != redirects {
				continue
			}
			if file := style.HTMLFile(r.Path); !built.paths[file] {
				built.paths[file] = true
				built.pages = append(built.pages, page{r.Path, file, r.Key})
			}
		}
	}
	addPages(false)
	for _, file := range files {
		if file.Path = servedAt(file.Path); file.Path != "" && !built.paths[file.Path] {
			built.paths[file.Path] = true
			built.files = append(built.files, file)
		}
	}
	addPages(true)
	return built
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

// manifestFile is the reverse of servedAt.
func manifestFile(served string) (string, bool) {
	file, isData := strings.CutPrefix(served, dataDir)
	if !isData {
		file = manifest.PublicDir + "/" + served
	}
	return file, servedAt(file) == served
}
