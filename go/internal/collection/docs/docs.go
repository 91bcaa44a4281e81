// Package docs makes the pages of a docs folder and its versions.
package docs

import (
	"slices"

	"github.com/octavo-docs/octavo/go/internal/collection/sidebars"
	"github.com/octavo-docs/octavo/go/internal/page"
	"github.com/octavo-docs/octavo/go/manifest"
)

// Collection is a folder of docs and its versions.
type Collection struct {
	ID, Title, Path string
	// Versions are newest first. There is at least one.
	Versions []*Version

	searchGroup string
	breadcrumbs bool
}

// Version is one version of the docs.
type Version struct {
	manifest.Version
	// Entries are in reading order.
	Entries []*page.Entry

	// dir is its folder.
	dir      string
	docs     []*doc
	byID     map[string]*doc
	draftIDs []string
	sidebars []*sidebars.Sidebar
	indexes  []index
}

type doc struct {
	sidebars.Doc
	slug    string
	entry   *page.Entry
	sidebar *sidebars.Sidebar
}

// Describe returns what the site file says of the collection.
func (c *Collection) Describe() manifest.Collection {
	described := manifest.Collection{ID: c.ID, Path: c.Path}
	for _, v := range c.Versions {
		described.Versions = append(described.Versions, v.Version)
	}
	return described
}

// Last returns the version that readers get by default.
func (c *Collection) Last() *Version {
	return c.Versions[slices.IndexFunc(c.Versions, func(v *Version) bool { return v.IsLast })]
}

// DocTarget tells where a navbar item for a doc leads. A draft or an unlisted doc is known, and leads nowhere.
func (v *Version) DocTarget(id string) (target manifest.NavbarTarget, known bool) {
	d := v.byID[id]
	if d == nil || d.Unlisted {
		return target, d != nil || slices.Contains(v.draftIDs, id)
	}
	target = manifest.NavbarTarget{Label: d.Title, Href: d.Href}
	if d.sidebar != nil {
		target.Sidebar = d.sidebar.Name
	}
	return target, true
}

// DocIDs lists the ids of the version's docs.
func (v *Version) DocIDs() []string {
	ids := make([]string, len(v.docs))
	for i, d := range v.docs {
		ids[i] = d.ID
	}
	return ids
}

// HasUnlistedIn reports whether a sidebar holds an unlisted doc, and so may be empty on purpose.
func (v *Version) HasUnlistedIn(sidebar string) bool {
	return slices.ContainsFunc(v.docs, func(d *doc) bool { return d.Unlisted && d.sidebar != nil && d.sidebar.Name == sidebar })
}

// List returns the content of the version's own file.
func (v *Version) List() manifest.VersionFile {
	list := manifest.VersionFile{DraftIDs: []string{}, Docs: make([]manifest.DocEntry, 0, len(v.docs))}
	for _, d := range v.docs {
		if target, _ := v.DocTarget(d.ID); !d.Unlisted {
			list.Docs = append(list.Docs, manifest.DocEntry{ID: d.ID, Path: d.entry.Path(), Sidebar: target.Sidebar})
		}
	}
	return list
}
