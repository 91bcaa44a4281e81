package reindex

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/manifest"
)

func TestSectionsOfAStoredBody(t *testing.T) {
	got := sectionsOf(manifest.Nodes{
		&manifest.HTML{HTML: `<h1>Title</h1><p>Ro<em>pe</em> &amp; tar</p><style>p{}</style><h2 id="knots">Knots<a href="#knots"></a></h2><pre><span>tie</span>()</pre>`},
		&manifest.Element{Tag: "h3", Props: map[string]any{"id": "sails"}, Children: manifest.Nodes{&manifest.Text{Text: "<Sails>"}}},
		&manifest.Component{Name: "Tabs", Children: manifest.Nodes{
			&manifest.Text{Text: "Canvas"},
			&manifest.Component{Name: "CodeBlock", Props: map[string]any{"code": "hoist()"}},
		}},
	})
	want := []markdown.Section{
		{Text: "Rope & tar"},
		{Anchor: "knots", Heading: "Knots", Code: "tie()\n"},
		{Anchor: "sails", Heading: "<Sails>", Text: "Canvas", Code: "hoist()\n"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

func FuzzRenew(f *testing.F) {
	const (
		entry = `{"formatVersion":1,"scopes":[{"tag":"default","pages":1}],"pages":["0"]}`
		rows  = `[["/a","A","Pages",["B","b"]]]`
		page  = `{"kind":"page","path":"/a","body":[{"type":"html","html":"<h2 id=b>B</h2><pre>c"}]}`
	)
	f.Add(entry, rows, page)
	f.Add(strings.Replace(entry, `"pages":1`, `"pages":2`, 1), rows, page)
	f.Add(entry, rows, `{"kind":"later"}`)
	site := &manifest.Site{BaseURL: "/", Locales: []manifest.Locale{{Code: "en", HTMLLang: "en"}}}
	f.Fuzz(func(t *testing.T, entry, rows, page string) {
		fsys := fstest.MapFS{entryPath: {Data: []byte(entry)}, "search/pages-0.json": {Data: []byte(rows)}, "pages/a.json": {Data: []byte(page)}}
		files, err := Renew(t.Context(), fsys, site, nil)
		if err != nil {
			return
		}
		for _, file := range files {
			if _, err := file.Bytes(); err != nil {
				t.Errorf("%s: %v", file.Path, err)
			}
		}
	})
}
