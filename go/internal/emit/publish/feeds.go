package publish

import (
	"cmp"
	"net/url"
	"strings"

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

// Feeds lists the configured feeds of a blog's listed posts. A site with no url has none, since the ids and
// links in a feed must be absolute.
func Feeds(c *config.Config, posts []*page.Entry) (feeds []Feed) {
	blog := c.Blog.Value
	if !blog.Feeds.On || c.URL.Value == "" {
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
	id, home, self, language string
	updated                  string
	posts                    []feedPost
}

type feedPost struct {
	*manifest.PostPage
	// id is url without percent-encoding, as in Docusaurus. With any other, the subscribers of a site that has
	// moved would see the post again.
	id, url string
	html    string
	// authors have absolute addresses.
	authors []manifest.Author
}

// Encode returns the feed, with each post in full.
func (f Feed) Encode(site *manifest.Site) ([]byte, error) {
	data := feedData{
		Feeds: f.settings, id: site.URL + site.Blog.Path, home: absolute(site, site.Blog.Path), self: absolute(site, f.Href),
		language: site.Locales[0].HTMLLang,
	}
	for _, entry := range f.Posts {
		post, err := newFeedPost(site, entry)
		if err != nil {
			return nil, err
		}
		data.posts = append(data.posts, post)
		if frontmatter.Date(post.Date).Compare(frontmatter.Date(data.updated)) > 0 {
			data.updated = post.Date
		}
	}
	return f.encode(data)
}

func newFeedPost(site *manifest.Site, entry *page.Entry) (feedPost, error) {
	post := feedPost{PostPage: entry.Page.(*manifest.PostPage), id: site.URL + entry.Path(), url: absolute(site, entry.Path())}
	base, err := url.Parse(post.url)
	if err != nil {
		return post, err
	}
	post.html = resolveHTML(base, markdown.PlainHTML(entry.File.Document().Body(entry.Links)))
	for _, author := range post.Authors {
		author.URL, author.ImageURL = resolve(base, author.URL), resolve(base, author.ImageURL)
		author.Email = strings.TrimPrefix(author.Email, "mailto:")
		post.authors = append(post.authors, author)
	}
	return post, nil
}
