package sidebars

import (
	"slices"

	"github.com/octavo-docs/octavo/go/manifest"
)

// markUnlisted marks the rows of unlisted docs, and the categories that have nothing else.
func markUnlisted(rows []*Row) (all bool) {
	all = true
	for _, row := range rows {
		row.unlisted = row.Doc != nil && row.Doc.Unlisted
		if row.kind == categoryRow {
			row.unlisted = markUnlisted(row.Children) && (row.Doc == nil || row.Doc.Unlisted)
		}
		all = all && row.unlisted
	}
	return all
}

// withoutUnlisted takes the unlisted rows out of a tree. A category that is left with only its doc becomes a link.
func withoutUnlisted(rows []*Row) (listed []*Row) {
	for _, row := range rows {
		row.position, row.Children = len(listed), withoutUnlisted(row.Children)
		if row.unlisted {
			continue
		}
		if row.kind == categoryRow && row.Children == nil {
			row.kind = docLinkRow
		}
		listed = append(listed, row)
	}
	return listed
}

// IsUnlisted reports whether the row shows only on its own page.
func (r *Row) IsUnlisted() bool { return r.unlisted }

// publicHref leaves out an unlisted page.
func (r *Row) publicHref() string {
	if r.unlisted || r.Doc != nil && r.Doc.Unlisted {
		return ""
	}
	return r.Href
}

// unlistedRef gives an unlisted page its row, which no sidebar file may hold.
func (s *Sidebar) unlistedRef(row *Row) *manifest.SidebarRef {
	link := *row
	link.kind = docLinkRow
	item, position := link.item(nil), row.position
	for ; row.parent != nil && row.parent.unlisted; row = row.parent {
		item, position = row.parent.item(manifest.SidebarItems{item}), row.parent.position
	}
	// Its category may have become a link, which it then follows.
	if parent := row.parent; parent != nil && parent.kind != categoryRow {
		row, position = parent, parent.position+1
	}

	siblings, at := s.rows, []int{position}
	if row.parent != nil {
		siblings = row.parent.Children
	}
	for above := row.parent; above != nil; above = above.parent {
		at = append(at, above.position)
	}
	slices.Reverse(at)

	home := s.root
	if len(siblings) > 0 {
		home = siblings[max(0, position-1)].home
	}
	return &manifest.SidebarRef{Name: s.Name, Files: home.filesAround(), Unlisted: &manifest.UnlistedRow{At: at, Items: manifest.SidebarItems{item}}}
}
