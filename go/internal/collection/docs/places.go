package docs

import (
	"fmt"
	"slices"
	"sync"

	"github.com/octavo-docs/octavo/go/internal/collection/sidebars"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/manifest"
)

// placer tells the link stage's copies of a collection's pages where they stand.
type placer struct {
	*Collection
	pages page.Copies
	lists page.Lists
	diags *diag.List
}

// Place resolves the links in sidebars, and gives each page its sidebar, pager and other versions. It
// adds the files of the sidebars to files, and long lists to lists.
func (c *Collection) Place(pages page.Copies, link page.Linker, files map[string]manifest.SidebarFile, lists page.Lists, diags *diag.List) {
	p := placer{c, pages, lists, diags}
	for _, v := range c.Versions {
		for _, sidebar := range v.sidebars {
			sidebar.ResolveLinks(link)
			sidebar.Pack(c.ID+"\x00"+v.Name, files)
		}
		p.placeDocs(v)
		for _, index := range v.indexes {
			category := pages.Of(index.entry).Page.(*manifest.CategoryPage)
			p.locate(&category.DocsPlace, index.sidebar, index.row)
			category.Cards = sidebars.CardsIn(index.row)
		}
	}
	if len(c.Versions) > 1 {
		p.linkAlternates()
	}
}

func (p placer) placeOf(entry *page.Entry) *manifest.DocsPlace {
	return p.pages.Of(entry).Page.(interface{ Place() *manifest.DocsPlace }).Place()
}

func (p placer) placeDocs(v *Version) {
	section := p.Title
	if len(p.Versions) > 1 {
		section += " (" + v.Label + ")"
	}
	ids := sync.OnceValue(func() *suggest.Index { return suggest.NewIndex(v.DocIDs()) })
	neighbour := func(link **manifest.Link, id config.Text) {
		switch other := v.byID[id.Value]; {
		case !id.IsSet() && !id.Null:
		case other != nil && !other.Unlisted:
			*link = other.PagerLink("")
		case other != nil || id.Null || slices.Contains(v.draftIDs, id.Value):
			*link = nil
		default:
			p.diags.Add(diag.UnknownDoc, id.At, fmt.Sprintf("there is no doc with the id %q in %s", id.Value, v.dir),
				ids().Hint(id.Value, "Name a doc of this version, or write null for no link."))
		}
	}
	for _, d := range v.docs {
		linked, place := p.pages.Of(d.entry), p.placeOf(d.entry)
		linked.Section, linked.Group = section, p.searchGroup
		if d.sidebar != nil {
			row := d.sidebar.DocRow(&d.Doc)
			p.locate(place, d.sidebar, row)
			if linked.File.ListsCards {
				linked.Links.Cards, linked.Links.CardsFile = d.sidebar.Cards(row, p.lists)
			}
			if row != nil {
				linked.Sidebar = page.SidebarPlace{Position: row.PageNumber, Label: row.Label, Categories: row.Categories()}
			}
			if categories := linked.Sidebar.Categories; categories != nil {
				linked.Group = categories[0]
			}
		}
		neighbour(&place.Previous, linked.File.Front.Doc.PaginationPrev)
		neighbour(&place.Next, linked.File.Front.Doc.PaginationNext)
	}
}

// locate places a page in its sidebar, where it may have no row.
func (p placer) locate(place *manifest.DocsPlace, sidebar *sidebars.Sidebar, row *sidebars.Row) {
	place.Sidebar = sidebar.Ref(row)
	if row != nil {
		place.Previous, place.Next = row.Pager()
		if p.breadcrumbs {
			place.Breadcrumbs = row.Breadcrumbs()
		}
	}
}
