// Package tags gathers the tags of a docs version or a blog.
package tags

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/octavo-docs/octavo/go/internal/compile/frontmatter"
	"github.com/octavo-docs/octavo/go/internal/discover/source"
	"github.com/octavo-docs/octavo/go/internal/locale"
	"github.com/octavo-docs/octavo/go/internal/locale/catalog"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Tag is a tag and its listed pages.
type Tag struct {
	manifest.Tag
	// Route is its path below the base URL, and At its first use.
	Route   string
	At      diag.Position
	Entries []*page.Entry

	// written is the first label that gave the route without naming it.
	written string
}

// DocsTitle is the title of the page that lists the tag's docs.
func (t *Tag) DocsTitle(c *catalog.Catalog) string {
	return c.Text("theme.docs.tagDocListPageTitle", "tagName", t.Label, "nDocsTagged", t.counted(c, "theme.docs.tagDocListPageTitle.nDocsTagged"))
}

// PostsTitle is the title of the page that lists the tag's posts.
func (t *Tag) PostsTitle(c *catalog.Catalog) string {
	return c.Text("theme.blog.tagTitle", "tagName", t.Label, "nPosts", t.counted(c, "theme.blog.post.plurals"))
}

// counted spells out an English "One", as the titles of Docusaurus do.
func (t *Tag) counted(c *catalog.Catalog, id string) string {
	text := c.Count(id, t.Count)
	if t.Count == 1 && !c.IsTranslated(id) {
		return "One" + text[1:]
	}
	return text
}

// Visibility is that of the tag's page, which only unlisted pages may lead to.
func (t *Tag) Visibility() page.Visibility {
	if t.Count == 0 {
		return page.Unlisted
	}
	return page.Public
}

// Set is the tags under one route.
type Set struct {
	style    route.Style
	diags    *diag.List
	base     string
	file     string
	declared map[string]declaration
	keys     func() *suggest.Index
	byRoute  map[string]*Tag
	// routeless is the first use of a tag that leads to the list of tags, for want of a route of its own.
	routeless diag.Position
}

type declaration struct {
	Label       string `yaml:"label"`
	Permalink   string `yaml:"permalink"`
	Description string `yaml:"description"`
}

// NewSet reads the tags.yml in a folder, if there is one. Tag pages are served below base.
func NewSet(tree *source.Tree, folder locale.Folder, style route.Style, base string, diags *diag.List) *Set {
	set := &Set{style: style, diags: diags, base: base, byRoute: map[string]*Tag{}}
	if set.file = folder.First(tree, "tags.yml", "tags.yaml"); set.file != "" {
		yamldata.DecodeFile(tree, set.file, &set.declared, diags)
	}
	set.keys = sync.OnceValue(func() *suggest.Index { return suggest.NewIndex(slices.Collect(maps.Keys(set.declared))) })
	return set
}

// Add gives an entry's page the tags of its front matter.
func (s *Set) Add(entry *page.Entry) {
	article := entry.Article()
	seen := map[*Tag]bool{}
	for _, written := range entry.File.Front.Tags {
		tag, label := s.find(written)
		if tag == nil && label != "" {
			article.Tags = append(article.Tags, manifest.Link{Label: label, Href: s.style.Path(s.base)})
			s.routeless = cmp.Or(s.routeless, written.At)
		}
		if tag == nil {
			continue
		}
		article.Tags = append(article.Tags, manifest.Link{Label: label, Href: tag.Href})
		if entry.IsListed() && !seen[tag] {
			tag.Entries = append(tag.Entries, entry)
			tag.Count++
		}
		seen[tag] = true
	}
}

// find returns no tag for a label that gives no route. Docusaurus leads that to the list of tags.
func (s *Set) find(written frontmatter.Tag) (tag *Tag, label string) {
	if written.Label == "" {
		return nil, ""
	}
	meant := declaration{Label: written.Label, Permalink: written.Permalink}
	if declared, ok := s.declared[written.Label]; ok && written.Permalink == "" {
		meant = declared
		meant.Label = cmp.Or(declared.Label, capitalise(written.Label))
	} else if s.file != "" {
		s.diags.Add(diag.UndeclaredTag, written.At, fmt.Sprintf("the tag %q is not in %s", written.Label, s.file),
			s.keys().Hint(written.Label, "Add it there."))
	}

	permalink := route.Join(cmp.Or(meant.Permalink, Kebab(written.InRoute)))
	if permalink == "/" {
		s.diags.Add(diag.TagCollision, written.At, fmt.Sprintf("the tag %q has no letters or digits to make a route from", written.Label), permalinkHint(written.Label))
		return nil, meant.Label
	}
	tag = s.byRoute[route.Key(permalink)]
	if tag == nil {
		tag = &Tag{Route: route.Join(s.base, permalink), At: written.At}
		tag.Tag = manifest.Tag{Label: meant.Label, Description: meant.Description, Href: route.Href(s.style.Path(tag.Route))}
		s.byRoute[route.Key(permalink)] = tag
	}
	if meant.Permalink == "" {
		if tag.written = cmp.Or(tag.written, written.Label); spelling(tag.written) != spelling(written.Label) {
			s.diags.Add(diag.TagCollision, written.At,
				fmt.Sprintf("the tags %q and %q share the page %s", tag.written, written.Label, tag.Href), permalinkHint(written.Label))
		}
	}
	return tag, meant.Label
}

func permalinkHint(label string) string {
	return fmt.Sprintf("Give it a permalink of its own, in tags.yml or as {label: %q, permalink: /some-name}.", label)
}

// spelling is the same for labels that differ only in letter case and in what parts their words.
func spelling(label string) string {
	return strings.ToLower(strings.NewReplacer(" ", "", "-", "", "_", "").Replace(withoutAccents(label)))
}

func capitalise(key string) string {
	first, size := utf8.DecodeRuneInString(key)
	return string(unicode.ToUpper(first)) + strings.ToLower(key[size:])
}

// All returns every tag, in order of label. One that only unlisted pages carry has no entries.
func (s *Set) All() []*Tag {
	return slices.SortedFunc(maps.Values(s.byRoute), func(a, b *Tag) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Label), strings.ToLower(b.Label)), cmp.Compare(a.Href, b.Href))
	})
}

// Index returns the tags that a listed page carries, and a use of one. Where no page would lead to
// a list of them, they are nil.
func (s *Set) Index() (listed []manifest.Tag, at diag.Position) {
	for _, tag := range s.All() {
		if tag.Count > 0 {
			listed, at = append(listed, tag.Tag), cmp.Or(at, tag.At)
		}
	}
	if listed == nil && s.routeless != (diag.Position{}) {
		return []manifest.Tag{}, s.routeless
	}
	return listed, at
}
