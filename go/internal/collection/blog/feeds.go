package blog

import (
	"cmp"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Feed is one feed of a blog.
type Feed struct {
	manifest.Feed
	// Type is rss, atom or json.
	Type string
	// File is its path below the base URL, and Home the path of the blog.
	File, Home string
	// Posts are newest first.
	Posts    []*page.Entry
	Settings config.Feeds
}

var feedFormats = map[string]struct{ file, mediaType string }{
	"rss":  {"rss.xml", "application/rss+xml"},
	"atom": {"atom.xml", "application/atom+xml"},
	"json": {"feed.json", "application/feed+json"},
}

// addFeeds lists the configured feeds of the listed posts. A site with no url has none, since the ids and
// links in a feed must be absolute.
func (b *builder) addFeeds() {
	if !b.settings.Feeds.On || b.locale.URL == "" {
		return
	}
	settings := b.settings.Feeds.Value
	settings.Title = cmp.Or(settings.Title, b.locale.Title+" "+b.settings.Title)
	settings.Description = cmp.Or(settings.Description, b.settings.Description, settings.Title)
	for i, kind := range settings.Types {
		if slices.Index(settings.Types, kind) < i {
			continue
		}
		file := route.Join(b.settings.RouteBasePath, feedFormats[kind].file)[1:]
		described := manifest.Feed{Title: settings.Title, Href: b.locale.Style.File(file), MediaType: feedFormats[kind].mediaType}
		b.Description.Feeds = append(b.Description.Feeds, described)
		b.Feeds = append(b.Feeds, Feed{described, kind, file, b.Description.Path, b.listed[:min(len(b.listed), int(settings.Limit))], settings})
	}
}
