package navigation

import (
	"fmt"
	"maps"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/collection/docs"
	"github.com/octavo-docs/octavo/go/internal/config"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/suggest"
	"github.com/octavo-docs/octavo/go/manifest"
)

// docsOf joins an item to the docs that it names. It returns nil if there are none.
func (f Frame) docsOf(written config.NavbarItem, item *manifest.NavbarItem) *docs.Collection {
	var ids []string
	for _, c := range f.Collections.Docs {
		ids = append(ids, c.ID)
	}
	id := written.DocsPluginID.Or(config.DefaultID)
	switch i := slices.Index(ids, id); {
	case len(ids) == 0:
		f.Diags.Add(diag.InvalidValue, written.At, fmt.Sprintf("this %s item needs docs, and the site has none", item.Type),
			"Add a docs folder, or remove the item.")
	case i < 0 && written.DocsPluginID.IsSet():
		f.Diags.Add(diag.InvalidValue, written.DocsPluginID.At, fmt.Sprintf("there are no docs with the id %q", id), suggest.Hint(id, ids))
	default:
		c := f.Collections.Docs[max(i, 0)]
		item.Collection = c.ID
		return c
	}
	return nil
}

// targetDoc leaves out an item whose doc is a draft or unlisted.
func (f Frame) targetDoc(c *docs.Collection, id config.Text, item *manifest.NavbarItem) bool {
	item.Targets = map[string]manifest.NavbarTarget{}
	knownAnywhere := false
	for _, v := range c.Versions {
		target, known := v.DocTarget(id.Value)
		if knownAnywhere = knownAnywhere || known; target.Href != "" {
			item.Targets[v.Name] = target
		}
	}
	if !knownAnywhere {
		f.Diags.Add(diag.UnknownDoc, id.At, fmt.Sprintf("there is no doc with the id %q", id.Value), suggest.Hint(id.Value, c.Last().DocIDs()))
	}
	return len(item.Targets) > 0
}

func (f Frame) targetSidebar(c *docs.Collection, name config.Text, item *manifest.NavbarItem) bool {
	item.Targets = map[string]manifest.NavbarTarget{}
	known := false
	for _, v := range c.Versions {
		known = known || v.HasUnlistedIn(name.Value)
		if first, ok := v.Sidebars[name.Value]; ok {
			item.Targets[v.Name] = manifest.NavbarTarget{Label: first.Label, Href: first.Href, Sidebar: name.Value}
		}
	}
	if len(item.Targets) == 0 && !known {
		f.Diags.Add(diag.UnknownSidebar, name.At, fmt.Sprintf("there is no sidebar %q with a page in it", name.Value),
			suggest.Hint(name.Value, slices.Sorted(maps.Keys(c.Last().Sidebars))))
	}
	return len(item.Targets) > 0
}
