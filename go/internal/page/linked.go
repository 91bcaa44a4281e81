package page

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/octavo-docs/octavo/go/internal/compile/content"
	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/route"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Linker resolves and checks an address in a sidebar, the navbar or the footer.
type Linker func(address string, at diag.Position) string

// Linked is the link stage's own copy of an entry, with what it takes the whole site to know.
type Linked struct {
	Entry
	Links markdown.Links
	// Previews are the copies of the entry's.
	Previews []*Linked
	// Sidebar is zero for a page that has no row in one.
	Sidebar SidebarPlace
}

// SidebarPlace tells where a page stands in its sidebar.
type SidebarPlace struct {
	// Position counts the sidebar's listed pages from 1.
	Position int
	Label    string
	// Categories holds the label of each category that holds or is the row, outermost first.
	Categories []string
}

// Copies gives each entry its one Linked copy.
type Copies map[*Entry]*Linked

// Of returns the copy of an entry, and makes it on first use.
func (c Copies) Of(entry *Entry) *Linked {
	if linked := c[entry]; linked != nil {
		return linked
	}
	linked := &Linked{Entry: *entry}
	linked.Page, c[entry] = shallowCopy(entry.Page), linked
	linked.Previews = c.OfAll(entry.Previews)
	return linked
}

// OfAll returns the copy of each entry.
func (c Copies) OfAll(entries []*Entry) []*Linked {
	all := make([]*Linked, len(entries))
	for i, entry := range entries {
		all[i] = c.Of(entry)
	}
	return all
}

func shallowCopy(page manifest.Page) manifest.Page {
	copied := reflect.New(reflect.TypeOf(page).Elem())
	copied.Elem().Set(reflect.ValueOf(page).Elem())
	return copied.Interface().(manifest.Page)
}

// linksFromElsewhere returns the page's links for use on another page.
func (e *Linked) linksFromElsewhere() markdown.Links {
	links := e.Links
	links.Targets = slices.Clone(links.Targets)
	for i, target := range links.Targets {
		if strings.HasPrefix(target.URL, "#") || strings.HasPrefix(target.URL, "?") {
			links.Targets[i].URL = route.Escape(e.Path()) + target.URL
		}
	}
	return links
}

// Complete returns a copy of the page with its bodies.
func (e *Linked) Complete(toc config.TableOfContents) manifest.Page {
	page := shallowCopy(e.Page)
	meta := page.Meta()

	if file := e.File; file != nil {
		article := articleOf(page)
		article.Body = file.Document().Body(e.Links)
		article.Landing = file.Landing.Resolve(e.Links)
		article.TOC = tableOfContents(file, toc)
		for i, heading := range article.TOC {
			article.TOC[i].Value = e.Links.Title(heading)
		}
		article.FrontMatter = file.Front.All.Map()
		meta.Modules = appendModules(nil, file)
	}
	if list, ok := page.(interface{ List() *manifest.PostList }); ok {
		posts := slices.Clone(list.List().Posts)
		for i, post := range e.Previews {
			posts[i].Body = post.File.Document().Preview(post.linksFromElsewhere())
			meta.Modules = appendModules(meta.Modules, post.File)
		}
		list.List().Posts = posts
	}
	return page
}

func tableOfContents(file *content.File, toc config.TableOfContents) (headings []manifest.Heading) {
	if file.Front.HideTOC {
		return nil
	}
	lowest := cmp.Or(file.Front.TOCMinLevel.Value, toc.MinHeadingLevel.Value, 2)
	highest := cmp.Or(file.Front.TOCMaxLevel.Value, toc.MaxHeadingLevel.Value, max(3, lowest))
	for _, heading := range file.Headings {
		if lowest <= heading.Level && heading.Level <= highest {
			headings = append(headings, heading)
		}
	}
	return headings
}

func appendModules(specifiers []string, file *content.File) []string {
	for _, module := range file.Modules {
		if !slices.Contains(specifiers, module.Specifier) {
			specifiers = append(specifiers, module.Specifier)
		}
	}
	return specifiers
}
