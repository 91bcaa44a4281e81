package compiler_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/octavo-docs/octavo/go/compiler"
	"github.com/octavo-docs/octavo/go/manifest"
)

// expand lists the links of a sidebar file, through those chunks that are loaded, and counts its rows.
func expand(t *testing.T, site *manifest.Manifest, items manifest.SidebarItems, loaded func(string) bool) (links []string, rows int) {
	for _, item := range items {
		var inner manifest.SidebarItems
		switch item := item.(type) {
		case *manifest.SidebarLink:
			links, rows = append(links, item.Href), rows+1
		case *manifest.SidebarCategory:
			inner, rows = item.Items, rows+1
		case *manifest.SidebarChunk:
			if loaded(item.File) {
				inner = site.Sidebars[item.File].Items
			} else if item.Href == "" || item.Count == 0 {
				t.Errorf("the chunk %+v leads nowhere", item)
			}
		}
		innerLinks, innerRows := expand(t, site, inner, loaded)
		links, rows = append(links, innerLinks...), rows+innerRows
	}
	return links, rows
}

func TestAPageCarriesABoundedPartOfItsSidebar(t *testing.T) {
	const pages = 1000
	t.Parallel()
	for name, c := range map[string]struct {
		config string
		file   func(i int) string
	}{
		"flat":         {"", func(i int) string { return fmt.Sprintf("p%04d", i) }},
		"folders":      {"", func(i int) string { return fmt.Sprintf("f%02d/p%04d", i/50, i) }},
		"many folders": {"", func(i int) string { return fmt.Sprintf("f%03d/p%04d", i/2, i) }},
		"deep":         {"", func(i int) string { return fmt.Sprintf("f%d/f%d/p%04d", i/100, i/10%10, i) }},
		"all open":     {"docs: {sidebarCollapsed: false}", func(i int) string { return fmt.Sprintf("f%02d/p%04d", i/20, i) }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files := fstest.MapFS{"octavo.yaml": {Data: []byte("search: false\n" + c.config)}}
			var want []string
			for i := range pages {
				files["docs/"+c.file(i)+".md"], want = &fstest.MapFile{}, append(want, "/docs/"+c.file(i))
			}
			site, _ := compile(t, files, compiler.Options{})
			for i, page := range site.Pages {
				doc, ok := page.(*manifest.DocPage)
				if !ok {
					continue
				}
				root := site.Sidebars[doc.Sidebar.Files[0]].Items
				links, rows := expand(t, site, root, func(file string) bool { return slices.Contains(doc.Sidebar.Files, file) })
				if !slices.Contains(links, doc.Path) || rows > 130 {
					t.Fatalf("%s carries %d rows; its own among them: %t", doc.Path, rows, slices.Contains(links, doc.Path))
				}
				if first := slices.Index(want, links[0]); c.config == "" && !slices.Equal(links, want[first:first+len(links)]) {
					t.Fatalf("%s carries rows that are not neighbours: %s", doc.Path, links)
				}
				if all := func(string) bool { return true }; i == 1 {
					if links, _ := expand(t, site, root, all); !slices.Equal(links, want) {
						t.Fatalf("the whole sidebar has %d links, or has them out of order", len(links))
					}
				}
			}
		})
	}
}
