package publish

import (
	"net/url"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/collection/blog"
	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/manifest"
)

var feedEncoders = map[string]func(feedData) ([]byte, error){"rss": encodeRSS, "atom": encodeAtom, "json": encodeJSONFeed}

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

// Feed returns a feed of these posts, each in full.
func Feed(site *manifest.Site, f blog.Feed, posts []*page.Linked) ([]byte, error) {
	data := feedData{
		Feeds: f.Settings, id: site.URL + f.Home, home: absolute(site, f.Home), self: absolute(site, f.Href),
		language: site.OwnLocale().HTMLLang,
	}
	for _, entry := range posts {
		post, err := newFeedPost(site, entry)
		if err != nil {
			return nil, err
		}
		data.posts = append(data.posts, post)
		if frontmatter.Date(post.Date).Compare(frontmatter.Date(data.updated)) > 0 {
			data.updated = post.Date
		}
	}
	return feedEncoders[f.Type](data)
}

func newFeedPost(site *manifest.Site, entry *page.Linked) (feedPost, error) {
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
