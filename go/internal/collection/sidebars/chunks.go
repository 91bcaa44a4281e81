package sidebars

import (
	"fmt"
	"slices"

	"github.com/octavo-docs/octavo/go/internal/emit/output"
	"github.com/octavo-docs/octavo/go/manifest"
)

// A page carries the files that lead to its row, so these numbers bound its size. A category
// weighs more than a link because its row also names the file of its children.
const (
	// pageRows is about the most rows that a page carries. A sidebar with no more is one file.
	pageRows = 100
	// A list that weighs more than wholeWeight is cut into runs of runWeight.
	wholeWeight, runWeight     = 150, 100
	linkWeight, categoryWeight = 2, 5
	// fanOut is the most runs that one file names. More are gathered under files of their own.
	fanOut = 16
	// smallCategory is the most rows that a folded category keeps in its parent's file.
	smallCategory = 8
)

// chunk is one file of a sidebar.
type chunk struct {
	file   string
	parent *chunk
	rows   int
	// list names the list of rows of which it holds a run.
	list string
	// open lists the chunks that would show, as the children of open categories, if they were loaded.
	open []*chunk
	ref  *manifest.SidebarRef
}

type packer struct {
	files map[string]manifest.SidebarFile
}

// Pack splits the sidebar into files, and adds them to files. The id tells it from those of other versions.
func (s *Sidebar) Pack(id string, files map[string]manifest.SidebarFile) {
	p := packer{files}
	id += "\x00" + s.Name
	s.root = p.newChunk(id, nil)
	if count(s.rows) <= pageRows {
		s.root.rows = count(s.rows)
		files[s.root.file] = manifest.SidebarFile{Items: inline(s.rows, s.root)}
		return
	}
	if runs := cut(s.rows); len(runs) > 1 {
		placeholders, first := p.store(runs, id, s.root)
		s.root.open = []*chunk{first}
		files[s.root.file] = manifest.SidebarFile{Items: placeholders}
		return
	}
	p.fill(s.root, s.rows, id)
}

// newChunk names a file by its place in the tree, so that a change elsewhere does not rename it.
func (p packer) newChunk(id string, parent *chunk) *chunk {
	for ; ; id += "+" {
		file := "sidebars/" + output.KeyOf([]byte(id)).String()[:10] + ".json"
		if _, taken := p.files[file]; !taken {
			p.files[file] = manifest.SidebarFile{}
			return &chunk{file: file, parent: parent}
		}
	}
}

func count(rows []*Row) (n int) {
	for range walk(rows) {
		n++
	}
	return n
}

func cut(rows []*Row) (runs [][]*Row) {
	total, weight, start := 0, 0, 0
	for i, row := range rows {
		own := linkWeight
		if row.kind == categoryRow {
			own = categoryWeight
		}
		if weight+own > runWeight {
			runs, weight, start = append(runs, rows[start:i]), 0, i
		}
		total, weight = total+own, weight+own
	}
	if total <= wholeWeight {
		return [][]*Row{rows}
	}
	return append(runs, rows[start:])
}

// store writes runs to files. It returns the rows that stand for them, and the chunk of the first run.
func (p packer) store(runs [][]*Row, list string, parent *chunk) (placeholders manifest.SidebarItems, first *chunk) {
	size := 1
	for len(runs) > size*fanOut {
		size *= fanOut
	}
	for group := range slices.Chunk(runs, size) {
		stored := p.newChunk(fmt.Sprint(parent.file, list, "\x00", len(placeholders)), parent)
		leaf := stored
		if len(group) == 1 {
			p.fill(stored, group[0], list)
		} else {
			var inner manifest.SidebarItems
			inner, leaf = p.store(group, list, stored)
			p.files[stored.file] = manifest.SidebarFile{Items: inner}
		}
		if first == nil {
			first = leaf
		}
		rows := slices.Concat(group...)
		placeholder := &manifest.SidebarChunk{File: stored.file, Count: len(rows), Label: rows[0].Label}
		if page := firstPage(rows); page != nil {
			placeholder.Label, placeholder.Href = page.Label, page.Href
		}
		placeholders = append(placeholders, placeholder)
	}
	return placeholders, first
}

// fill writes a run to its file. Categories keep their children with them while there is room.
func (p packer) fill(home *chunk, rows []*Row, list string) {
	home.rows, home.list = len(rows), list
	items := make(manifest.SidebarItems, len(rows))
	for i, row := range rows {
		row.home = home
		below := count(row.Children)
		if below == 0 || home.rows+below <= pageRows && (below <= smallCategory || !row.collapsed) {
			home.rows += below
			items[i] = row.item(inline(row.Children, home))
			continue
		}
		var placeholders manifest.SidebarItems
		placeholders, row.inside = p.store(cut(row.Children), list+"\x00"+row.Label, home)
		if !row.collapsed {
			home.open = append(home.open, row.inside)
		}
		items[i] = row.item(placeholders)
	}
	p.files[home.file] = manifest.SidebarFile{Items: items}
}

func inline(rows []*Row, home *chunk) manifest.SidebarItems {
	items := make(manifest.SidebarItems, len(rows))
	for i, row := range rows {
		row.home = home
		items[i] = row.item(inline(row.Children, home))
	}
	return items
}

func (r *Row) item(children manifest.SidebarItems) manifest.SidebarItem {
	props := r.CustomProps.Map()
	switch r.kind {
	case categoryRow:
		return &manifest.SidebarCategory{
			Label: r.Label, Href: r.publicHref(), Items: children, Collapsible: r.collapsible, Collapsed: r.collapsed,
			Icon: r.icon, Badge: r.Badge.Shown(), ClassName: r.ClassName, CustomProps: props,
		}
	case htmlRow:
		return &manifest.SidebarHTML{Value: r.html, DefaultStyle: r.defaultStyle, ClassName: r.ClassName, CustomProps: props}
	}
	return &manifest.SidebarLink{
		Label: r.Label, Href: r.Href, Icon: r.icon, Badge: r.Badge.Shown(), Unlisted: r.unlisted, ClassName: r.ClassName, CustomProps: props,
	}
}

// Ref tells which files a page carries, given its row, or nil if it has none. Call it after Pack.
func (s *Sidebar) Ref(row *Row) *manifest.SidebarRef {
	if row != nil && row.unlisted {
		return s.unlistedRef(row)
	}
	target := s.root
	if row != nil && row.inside != nil {
		target = row.inside
	} else if row != nil {
		target = row.home
	}
	if target.ref == nil {
		target.ref = &manifest.SidebarRef{Name: s.Name, Files: target.filesAround()}
	}
	return target.ref
}

func (c *chunk) filesAround() (files []string) {
	var loaded []*chunk
	rows := 0
	var load func(*chunk)
	load = func(c *chunk) {
		if c != nil && !slices.Contains(loaded, c) {
			load(c.parent)
			loaded, files, rows = append(loaded, c), append(files, c.file), rows+c.rows
		}
	}
	load(c)
	for i := 0; i < len(loaded); i++ {
		for _, open := range loaded[i].open {
			// The start of a list is no neighbour of a page further down in it.
			inList := slices.ContainsFunc(loaded, func(c *chunk) bool { return c.list == open.list })
			if !inList && (rows == 0 || rows+open.rows <= pageRows) {
				load(open)
			}
		}
	}
	return files
}
