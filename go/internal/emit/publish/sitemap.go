package publish

import (
	"encoding/xml"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/manifest"
)

// The protocol's limits for one file. The size leaves room for what surrounds the entries.
const (
	maxSitemapURLs  = 50_000
	maxSitemapBytes = 50_000_000
)

// HasSitemap reports whether a valid sitemap can be written: it needs absolute addresses, and at least one.
func HasSitemap(site *manifest.Site, entries []*page.Entry) bool {
	return site.URL != "" && !site.NoIndex && slices.ContainsFunc(entries, (*page.Entry).IsIndexable)
}

// Sitemaps lists the pages that search engines may index. If one file cannot hold them, sitemap.xml is an index of
// sitemap-1.xml and so on, which skip the names that the site has taken.
func Sitemaps(site *manifest.Site, entries []*page.Linked, isTaken func(file string) bool) []output.File {
	var parts [][]string
	size := 0
	for _, entry := range entries {
		// An untranslated page names its original as the one to index.
		if article := entry.Article(); !entry.IsIndexable() || article != nil && article.Untranslated {
			continue
		}
		modified := ""
		if article := entry.Article(); article != nil && article.LastUpdate != nil {
			modified = article.LastUpdate.Date
		}
		element := sitemapElement("url", absolute(site, entry.Path()), modified)
		if size += len(element); parts == nil || len(parts[len(parts)-1]) == maxSitemapURLs || size > maxSitemapBytes {
			parts, size = append(parts, nil), len(element)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], element)
	}
	switch len(parts) {
	case 0:
		return nil
	case 1:
		return []output.File{sitemapFile(SitemapFile, "urlset", parts[0])}
	}

	var files []output.File
	var index []string
	for number := 1; len(files) < len(parts); number++ {
		if name := fmt.Sprintf("sitemap-%d.xml", number); !isTaken(name) {
			files = append(files, sitemapFile(name, "urlset", parts[len(files)]))
			index = append(index, sitemapElement("sitemap", absolute(site, site.BaseURL+name), ""))
		}
	}
	return append(files, sitemapFile(SitemapFile, "sitemapindex", index))
}

func sitemapElement(name, location, modified string) string {
	if modified != "" {
		modified = "<lastmod>" + modified + "</lastmod>"
	}
	return "<" + name + "><loc>" + html.EscapeString(location) + "</loc>" + modified + "</" + name + ">\n"
}

func sitemapFile(name, root string, elements []string) output.File {
	const format = xml.Header + `<%s xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">` + "\n%s</%[1]s>\n"
	return output.Fixed(name, fmt.Appendf(nil, format, root, strings.Join(elements, "")))
}
