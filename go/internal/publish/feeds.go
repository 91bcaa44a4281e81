package publish

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"time"

	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/markdown"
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
		data.updated = max(data.updated, post.Date)
	}
	return f.encode(data)
}

func rssDate(date string) string {
	if parsed, err := time.Parse(time.RFC3339, date); err == nil {
		return parsed.Format(time.RFC1123Z)
	}
	return ""
}

type atomLink struct {
	Rel  string `xml:"rel,attr"`
	Href string `xml:"href,attr"`
}

func encodeRSS(data feedData) ([]byte, error) {
	type item struct {
		Title       string   `xml:"title"`
		Link        string   `xml:"link"`
		GUID        string   `xml:"guid"`
		Date        string   `xml:"pubDate,omitempty"`
		Description string   `xml:"description,omitempty"`
		Content     string   `xml:"content:encoded"`
		Creators    []string `xml:"dc:creator"`
		Categories  []string `xml:"category"`
	}
	type channel struct {
		Title       string   `xml:"title"`
		Link        string   `xml:"link"`
		Self        atomLink `xml:"atom:link"`
		Description string   `xml:"description"`
		Language    string   `xml:"language"`
		Copyright   string   `xml:"copyright,omitempty"`
		Updated     string   `xml:"lastBuildDate,omitempty"`
		Items       []item   `xml:"item"`
	}
	feed := channel{data.Title, data.home, atomLink{"self", data.self}, data.Description, data.language, data.Copyright, rssDate(data.updated), nil}
	for _, post := range data.posts {
		entry := item{Title: post.ShownTitle(), Link: post.url, GUID: post.url, Date: rssDate(post.Date), Description: post.Description, Content: post.html}
		for _, author := range post.Authors {
			entry.Creators = append(entry.Creators, author.Name)
		}
		for _, tag := range post.Tags {
			entry.Categories = append(entry.Categories, tag.Label)
		}
		feed.Items = append(feed.Items, entry)
	}
	return encodeXML(struct {
		XMLName xml.Name `xml:"rss"`
		Version string   `xml:"version,attr"`
		Atom    string   `xml:"xmlns:atom,attr"`
		Content string   `xml:"xmlns:content,attr"`
		DC      string   `xml:"xmlns:dc,attr"`
		Channel channel  `xml:"channel"`
	}{
		Version: "2.0", Atom: "http://www.w3.org/2005/Atom", Content: "http://purl.org/rss/1.0/modules/content/",
		DC: "http://purl.org/dc/elements/1.1/", Channel: feed,
	})
}

func encodeAtom(data feedData) ([]byte, error) {
	type person struct {
		Name  string `xml:"name"`
		URI   string `xml:"uri,omitempty"`
		Email string `xml:"email,omitempty"`
	}
	type category struct {
		Term string `xml:"term,attr"`
	}
	type content struct {
		Type string `xml:"type,attr"`
		HTML string `xml:",chardata"`
	}
	type entry struct {
		Title      string     `xml:"title"`
		ID         string     `xml:"id"`
		Link       atomLink   `xml:"link"`
		Updated    string     `xml:"updated"`
		Summary    string     `xml:"summary,omitempty"`
		Content    content    `xml:"content"`
		Authors    []person   `xml:"author"`
		Categories []category `xml:"category"`
	}
	// Atom requires a date and an author, so the feed's stand in for those that a post lacks.
	updated := cmp.Or(data.updated, "1970-01-01T00:00:00Z")
	var entries []entry
	for _, post := range data.posts {
		e := entry{
			Title: post.ShownTitle(), ID: post.url, Link: atomLink{"alternate", post.url}, Updated: cmp.Or(post.Date, updated),
			Summary: post.Description, Content: content{"html", post.html},
		}
		for _, author := range post.Authors {
			e.Authors = append(e.Authors, person{author.Name, author.URL, author.Email})
		}
		for _, tag := range post.Tags {
			e.Categories = append(e.Categories, category{tag.Label})
		}
		entries = append(entries, e)
	}
	return encodeXML(struct {
		XMLName  xml.Name   `xml:"http://www.w3.org/2005/Atom feed"`
		ID       string     `xml:"id"`
		Title    string     `xml:"title"`
		Subtitle string     `xml:"subtitle"`
		Updated  string     `xml:"updated"`
		Links    []atomLink `xml:"link"`
		Author   person     `xml:"author"`
		Rights   string     `xml:"rights,omitempty"`
		Entries  []entry    `xml:"entry"`
	}{
		ID: data.home, Title: data.Title, Subtitle: data.Description, Updated: updated, Author: person{Name: data.Title},
		Links: []atomLink{{"alternate", data.home}, {"self", data.self}}, Rights: data.Copyright, Entries: entries,
	})
}

func encodeJSONFeed(data feedData) ([]byte, error) {
	type author struct {
		Name string `json:"name,omitempty"`
		URL  string `json:"url,omitempty"`
	}
	type item struct {
		ID      string   `json:"id"`
		URL     string   `json:"url"`
		Title   string   `json:"title"`
		Summary string   `json:"summary,omitempty"`
		HTML    string   `json:"content_html"`
		Date    string   `json:"date_published,omitempty"`
		Authors []author `json:"authors,omitempty"`
		Tags    []string `json:"tags,omitempty"`
	}
	items := make([]item, len(data.posts))
	for i, post := range data.posts {
		items[i] = item{ID: post.url, URL: post.url, Title: post.ShownTitle(), Summary: post.Description, HTML: post.html, Date: post.Date}
		for _, writer := range post.Authors {
			items[i].Authors = append(items[i].Authors, author{writer.Name, writer.URL})
		}
		for _, tag := range post.Tags {
			items[i].Tags = append(items[i].Tags, tag.Label)
		}
	}
	return json.MarshalIndent(map[string]any{
		"version": "https://jsonfeed.org/version/1.1", "title": data.Title, "description": data.Description,
		"home_page_url": data.home, "feed_url": data.self, "language": data.language, "items": items,
	}, "", "  ")
}
