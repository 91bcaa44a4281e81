package service

import (
	"slices"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/emit/publish"
	"github.com/octavo-docs/octavo/go/manifest"
)

// listings are the sitemap, llms.txt and llms-full.txt. They wait for the renderer, which alone knows whether React code has put
// noindex in a page's head.
type listings struct {
	site  *manifest.Site
	files []output.File
	pages []page
}

// takeListings removes the listings from a site's files. The site's own static files of those names stay as they are,
// but a stored manifest does not tell which those are.
func takeListings(site *builtSite, isStored bool) listings {
	taken := listings{site: site.settings, pages: slices.Clone(site.pages)}
	site.files = slices.DeleteFunc(site.files, func(file output.File) bool {
		isListing := publish.IsListing(file.Path) && (isStored || file.Open == nil)
		if isListing {
			taken.files = append(taken.files, file)
		}
		return isListing
	})
	return taken
}

// without returns the listings, less the pages that have one of keys.
func (l listings) without(keys []string) ([]output.File, error) {
	slices.Sort(keys)
	var paths []string
	for _, p := range l.pages {
		if _, found := slices.BinarySearch(keys, p.Key); found {
			paths = append(paths, p.Route)
		}
	}
	files, err := publish.WithoutPages(l.site, l.files, paths)
	for i := range files {
		files[i].Path = l.site.OwnLocale().Folder + files[i].Path
	}
	return files, err
}
