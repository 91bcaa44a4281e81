// Package destination keeps the folders that a build writes apart from those that it reads.
package destination

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/emit/outdir"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// Check refuses an output folder that holds the site, a mount or the cache, and an output or cache
// folder whose files would be read as content. Either may be "", and neither need exist.
func Check(siteDir, outDir, cacheDir string) error {
	c, err := loadConfig(siteDir)
	if err != nil {
		return err
	}
	roots := map[string]string{}
	for name, folder := range c.Mounts {
		if roots[name] = filepath.FromSlash(folder.Value); !filepath.IsAbs(roots[name]) {
			roots[name] = filepath.Join(siteDir, roots[name])
		}
	}
	roots["."] = siteDir

	for _, root := range roots {
		if outDir != "" && outdir.Holds(outDir, root) {
			return &outdir.RefusedError{Dir: outDir, Reason: "it holds the site's sources"}
		}
	}
	if outDir != "" && cacheDir != "" && outdir.Holds(outDir, cacheDir) {
		return &outdir.RefusedError{Dir: outDir, Reason: "it would hold the cache"}
	}
	for _, name := range contentFolders(c) {
		for _, place := range placesOf(name, roots) {
			for _, dir := range []string{outDir, cacheDir} {
				if dir != "" && outdir.Holds(place, dir) {
					return &outdir.RefusedError{Dir: dir, Reason: "it lies in the site's " + name + " folder"}
				}
			}
		}
	}
	return nil
}

// loadConfig leaves it to the compiler to report mistakes.
func loadConfig(siteDir string) (*config.Config, error) {
	site, err := source.OpenDir(siteDir)
	if err != nil {
		return nil, err
	}
	defer site.Close()
	return config.Load(source.NewTree(site), "", &diag.List{}), nil
}

// contentFolders names the folders whose files are published. Pages may be read from the site
// folder itself, since the search for them skips outputs and the cache.
func contentFolders(c *config.Config) []string {
	names := []string{"src/pages", c.I18n.Path.Value}
	for _, docs := range c.Docs {
		names = append(names, docs.Path.Value, docs.Prefixed("versioned_docs"))
	}
	for _, blog := range c.Blog {
		names = append(names, blog.Path.Value)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "." })
	for _, static := range c.StaticDirectories {
		names = append(names, static.Value)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// placesOf lists the folders on disk that make up a folder of the site.
func placesOf(name string, roots map[string]string) (places []string) {
	for _, mount := range slices.Sorted(maps.Keys(roots)) {
		if relative, ok := source.Below(mount, name); ok {
			places = append(places, filepath.Join(roots[mount], filepath.FromSlash(relative)))
		} else if _, ok := source.Below(name, mount); ok {
			places = append(places, roots[mount])
		}
	}
	return places
}
