package publish

import (
	"cmp"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Feed is one feed of a blog.
type Feed struct {
	manifest.Feed
	// File is its path below the base URL.
	File string
	// Posts are newest first.
	Posts []*page.Entry

	settings config.Feeds
	encode   func(feedData) ([]byte, error)
}

var feedFormats = map[string]struct {
	file, mediaType string
	encode          func(feedData) ([]byte, error)
}{
	"rss":  {"rss.xml", "application/rss+xml", encodeRSS},
	"atom": {"atom.xml", "application/atom+xml", encodeAtom},
	"json": {"feed.json", "application/feed+json", encodeJSONFeed},
}

// Feeds lists the configured feeds of a blog's listed posts.
func Feeds(c *config.Config, posts []*page.Entry) (feeds []Feed) {
	blog := c.Blog.Value
	if !blog.Feeds.On {
		return nil
	}
	settings := blog.Feeds.Value
	settings.Title = cmp.Or(settings.Title, c.Title+" "+blog.Title)
	settings.Description = cmp.Or(settings.Description, blog.Description, settings.Title)
	seen := map[string]bool{}
	for _, kind := range settings.Types {
		if seen[kind] {
			continue
		}
		seen[kind] = true
		format := feedFormats[kind]
		file := route.Join(blog.RouteBasePath, format.file)[1:]
		feeds = append(feeds, Feed{
			Feed: manifest.Feed{Title: settings.Title, Href: c.Style().File(file), MediaType: format.mediaType},
			File: file, Posts: posts[:min(len(posts), int(settings.Limit))], settings: settings, encode: format.encode,
		})
	}
	return feeds
}

type feedData struct {
	config.Feeds
	home, self, language string
	updated              string
	posts                []feedPost
}

type feedPost struct {
	*manifest.PostPage
	url, html string
}

// Encode returns the feed, with each post in full.
func (f Feed) Encode(site *manifest.Site) ([]byte, error) {
	data := feedData{Feeds: f.settings, home: absolute(site, site.Blog.Path), self: absolute(site, f.Href), language: site.Locales[0].HTMLLang}
	for _, entry := range f.Posts {
		post := entry.Page.(*manifest.PostPage)
		html := markdown.PlainHTML(entry.File.Document().Body(entry.LinksFrom(site.URL)))
		data.posts = append(data.posts, feedPost{post, absolute(site, post.Path), html})
		if frontmatter.Date(post.Date).Compare(frontmatter.Date(data.updated)) > 0 {
			data.updated = post.Date
		}
	}
	return f.encode(data)
}
