package frontmatter

import (
	"cmp"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Post holds the keys of blog posts.
type Post struct {
	Date      Date                    `yaml:"date"`
	TitleMeta string                  `yaml:"title_meta"`
	Authors   yamldata.Commas[Author] `yaml:"authors"`

	// The older way to name one author, each key in two spellings.
	AuthorName       string `yaml:"author"`
	AuthorTitle      string `yaml:"author_title"`
	AuthorTitleCamel string `yaml:"authorTitle"`
	AuthorURL        string `yaml:"author_url"`
	AuthorURLCamel   string `yaml:"authorURL"`
	AuthorImage      string `yaml:"author_image_url"`
	AuthorImageCamel string `yaml:"authorImageURL"`
}

// LegacyAuthor returns the author that the older keys name, if they name one.
func (p Post) LegacyAuthor() (Author, bool) {
	author := Author{
		Name:     p.AuthorName,
		Title:    cmp.Or(p.AuthorTitle, p.AuthorTitleCamel),
		URL:      cmp.Or(p.AuthorURL, p.AuthorURLCamel),
		ImageURL: cmp.Or(p.AuthorImage, p.AuthorImageCamel),
	}
	return author, author.Name+author.Title+author.URL+author.ImageURL != ""
}

// Author is an author in a post or in authors.yml.
type Author struct {
	At diag.Position
	// Key names an entry of authors.yml, which the other fields override.
	Key         string
	Name        string
	Title       string
	URL         string
	ImageURL    string
	Email       string
	Description string
	Socials     []Social
	// Page gives the author a page of posts.
	Page yamldata.Switch[AuthorPage]
}

// AuthorPage tells where an author's page is.
type AuthorPage struct {
	Permalink string `yaml:"permalink"`
}

// Social is a handle, or an address, on a platform.
type Social struct{ Platform, Handle string }

// DecodeYAML implements yamldata.Unmarshaler. Sites add keys of their own to authors, so unknown ones pass.
func (a *Author) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	a.At = d.At(node)
	switch node.Kind {
	case yaml.ScalarNode:
		a.Key = node.Value
	case yaml.SequenceNode:
		d.Mismatch(node, "an author's key or details")
	}
	targets := map[string]any{
		"key": &a.Key, "name": &a.Name, "title": &a.Title, "url": &a.URL, "image_url": &a.ImageURL,
		"imageURL": &a.ImageURL, "email": &a.Email, "description": &a.Description, "page": &a.Page,
	}
	for key, value := range yamldata.Pairs(node) {
		if target, ok := targets[key.Value]; ok {
			d.Decode(value, target)
		}
	}
	for platform, handle := range yamldata.Pairs(yamldata.Child(node, "socials")) {
		social := Social{Platform: platform.Value}
		d.Decode(handle, &social.Handle)
		a.Socials = append(a.Socials, social)
	}
}
