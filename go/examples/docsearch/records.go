package main

import (
	"crypto/sha256"
	"fmt"
	"html"
	"maps"
	"net/url"
	"strings"

	"github.com/octavo-docs/octavo/go/manifest"
)

// maxContent keeps a record well below Algolia's limit of 10 kB.
const maxContent = 2000

// record is a heading, or a block of text, with the headings above it.
type record struct {
	ObjectID         string             `json:"objectID"`
	Type             string             `json:"type"`
	URL              string             `json:"url"`
	URLWithoutAnchor string             `json:"url_without_anchor"`
	Anchor           string             `json:"anchor"`
	Hierarchy        map[string]*string `json:"hierarchy"`
	Content          *string            `json:"content"`
	Language         string             `json:"language"`
	Version          string             `json:"version,omitempty"`
	Tag              string             `json:"docusaurus_tag"`
	Weight           weight             `json:"weight"`
}

type weight struct {
	Level    int `json:"level"`
	Position int `json:"position"`
}

func records(site *manifest.Site, page manifest.Page) (found []record) {
	article, ok := page.(interface{ Content() *manifest.Article })
	if !ok || page.Meta().NoIndex {
		return nil
	}
	meta := page.Meta()
	current := record{
		URLWithoutAnchor: site.URL + (&url.URL{Path: meta.Path}).EscapedPath(),
		Language:         site.OwnLocale().Code,
		Tag:              "default",
	}
	group := site.Title
	switch page := page.(type) {
	case *manifest.PostPage:
		for _, blog := range site.AllBlogs() {
			if blog.ID == page.Blog {
				group = blog.Title
			}
		}
	case *manifest.DocPage:
		group, current.Version, current.Tag = "Documentation", page.Version, "docs-"+page.Collection+"-"+page.Version
		if len(page.Breadcrumbs) > 1 {
			group = page.Breadcrumbs[0].Label
		}
	}
	current.Hierarchy = map[string]*string{"lvl0": &group}

	add := func(b block) {
		if b.level == 0 {
			current.Type, current.Content, current.Weight.Level = "content", &b.text, 0
		} else {
			current.Type, current.Content, current.Weight.Level = fmt.Sprint("lvl", b.level), nil, 100-10*b.level
			current.Anchor, current.Hierarchy = b.id, maps.Clone(current.Hierarchy)
			for level := b.level; level <= 6; level++ {
				current.Hierarchy[fmt.Sprint("lvl", level)] = nil
			}
			current.Hierarchy[current.Type] = &b.text
		}
		current.URL = strings.TrimSuffix(current.URLWithoutAnchor+"#"+url.PathEscape(current.Anchor), "#")
		current.Weight.Position = len(found)
		current.ObjectID = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, meta.Path, " ", len(found))))[:20]
		found = append(found, current)
	}
	add(block{level: 1, text: meta.ShownTitle()})
	for _, b := range blocks(markup(article.Content().Body)) {
		if text := []rune(b.text); b.level != 1 {
			b.text = string(text[:min(len(text), maxContent)])
			add(b)
		}
	}
	return found
}

// markup turns a body back into HTML. A component stands for its children.
func markup(nodes manifest.Nodes) string {
	var b strings.Builder
	for _, node := range nodes {
		switch node := node.(type) {
		case *manifest.HTML:
			b.WriteString(node.HTML)
		case *manifest.Text:
			b.WriteString(html.EscapeString(node.Text))
		case *manifest.Element:
			id, _ := node.Props["id"].(string)
			fmt.Fprintf(&b, `<%s id="%s">%s</%[1]s>`, node.Tag, html.EscapeString(id), markup(node.Children))
		case *manifest.Component:
			b.WriteString(markup(node.Children))
		}
	}
	return b.String()
}
