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

// Finish tells each page where it stands, once the links in sidebars can be resolved. It returns
// the files of the sidebars.
func (c *Collection) Finish(link page.Linker) map[string]manifest.SidebarFile {
	files := map[string]manifest.SidebarFile{}
	for _, v := range c.Versions {
		for _, sidebar := range v.sidebars {
			sidebar.ResolveLinks(link)
			sidebar.Pack(CollectionID+"\x00"+v.Name, files)
		}
		section := "Docs"
		if len(c.Versions) > 1 {
			section += " (" + v.Label + ")"
		}
		v.placeDocs(section)
		for _, index := range v.indexes {
			row := index.row
			v.locate(&index.page.DocsPlace, index.sidebar, row)
			index.page.Cards = index.sidebar.Cards(row)
		}
	}
	if len(c.Versions) > 1 {
		c.linkAlternates()
	}
	return files
}

func (v *Version) placeDocs(section string) {
	ids := sync.OnceValue(func() *suggest.Index { return suggest.NewIndex(v.DocIDs()) })
	neighbour := func(link **manifest.Link, id config.Text) {
		switch other := v.byID[id.Value]; {
		case !id.IsSet() && !id.Null:
		case other != nil && !other.Unlisted:
			*link = other.PagerLink("")
		case other != nil || id.Null || slices.Contains(v.draftIDs, id.Value):
			*link = nil
		default:
			v.in.Diags.Add(diag.UnknownDoc, id.At, fmt.Sprintf("there is no doc with the id %q in %s", id.Value, v.dir),
				ids().Hint(id.Value, "Name a doc of this version, or write null for no link."))
		}
	}
	for _, d := range v.docs {
		d.entry.Section, d.entry.Group = section, "Documentation"
		if d.sidebar != nil {
			row := d.sidebar.DocRow(&d.Doc)
			v.locate(&d.page.DocsPlace, d.sidebar, row)
			if d.entry.File.ListsCards {
				d.entry.Links.Cards = d.sidebar.Cards(row)
			}
			if row != nil {
				d.entry.Sidebar = page.SidebarPlace{Position: row.PageNumber, Label: row.Label, Categories: row.Categories()}
			}
			if categories := d.entry.Sidebar.Categories; categories != nil {
				d.entry.Group = categories[0]
			}
		}
		front := d.entry.File.Front.Doc
		neighbour(&d.page.Previous, front.PaginationPrev)
		neighbour(&d.page.Next, front.PaginationNext)
	}
}

// locate places a page in its sidebar, where it may have no row.
func (v *Version) locate(place *manifest.DocsPlace, sidebar *sidebars.Sidebar, row *sidebars.Row) {
	place.Sidebar = sidebar.Ref(row)
	if row != nil {
		place.Previous, place.Next = row.Pager()
		if v.in.Config.Docs.Value.Breadcrumbs {
			place.Breadcrumbs = row.Breadcrumbs()
		}
	}
}

// linkAlternates joins the docs that share an id, and the generated indexes that share a slug.
func (c *Collection) linkAlternates() {
	type sibling struct {
		place *manifest.DocsPlace
		entry *page.Entry
	}
	siblings := map[string][]sibling{}
	for _, v := range c.Versions {
		for _, d := range v.docs {
			siblings["doc "+d.ID] = append(siblings["doc "+d.ID], sibling{&d.page.DocsPlace, d.entry})
		}
		for _, index := range v.indexes {
			siblings["index "+index.slug] = append(siblings["index "+index.slug], sibling{&index.page.DocsPlace, index.entry})
		}
	}
	for _, group := range siblings {
		for _, one := range group {
			one.place.Alternates = map[string]string{}
			for _, other := range group {
				if other != one && other.entry.IsListed() {
					one.place.Alternates[other.place.Version] = other.entry.Href()
				}
			}
		}
	}
}

// List returns the content of the version's own file.
func (v *Version) List() manifest.VersionFile {
	list := manifest.VersionFile{DraftIDs: []string{}, Docs: make([]manifest.DocEntry, 0, len(v.docs))}
	for _, d := range v.docs {
		if target, _ := v.DocTarget(d.ID); !d.Unlisted {
			list.Docs = append(list.Docs, manifest.DocEntry{ID: d.ID, Path: d.page.Path, Sidebar: target.Sidebar})
		}
	}
	return list
}
