package publish

import (
	"cmp"
	"encoding/xml"
)

type atomLink struct {
	Rel  string `xml:"rel,attr"`
	Href string `xml:"href,attr"`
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
			Title: post.ShownTitle(), ID: post.id, Link: atomLink{"alternate", post.url}, Updated: cmp.Or(post.Date, updated),
			Summary: post.Description, Content: content{"html", post.html},
		}
		for _, author := range post.authors {
			if author.Name != "" {
				e.Authors = append(e.Authors, person{author.Name, author.URL, author.Email})
			}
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
		ID: data.id, Title: data.Title, Subtitle: data.Description, Updated: updated, Author: person{Name: data.Title},
		Links: []atomLink{{"alternate", data.home}, {"self", data.self}}, Rights: data.Copyright, Entries: entries,
	})
}
