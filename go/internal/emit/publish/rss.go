package publish

import (
	"encoding/xml"
	"html"
	"time"
)

func encodeRSS(data feedData) ([]byte, error) {
	type guid struct {
		IsLink bool   `xml:"isPermaLink,attr"`
		ID     string `xml:",chardata"`
	}
	type item struct {
		Title       string   `xml:"title"`
		Link        string   `xml:"link"`
		GUID        guid     `xml:"guid"`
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
		entry := item{
			Title: post.ShownTitle(), Link: post.url, GUID: guid{post.id == post.url, post.id}, Date: rssDate(post.Date), Content: post.html,
			// RSS reads an item's description as HTML.
			Description: html.EscapeString(post.Description),
		}
		for _, author := range post.authors {
			if author.Name != "" {
				entry.Creators = append(entry.Creators, author.Name)
			}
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

func rssDate(date string) string {
	if parsed, err := time.Parse(time.RFC3339, date); err == nil {
		return parsed.Format(time.RFC1123Z)
	}
	return ""
}
