package compiler_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark"
	meta "github.com/yuin/goldmark-meta"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	textreader "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/compiler"
)

func TestOtherEncodingsAreRefused(t *testing.T) {
	for encoding, c := range map[string]struct{ file, text, want string }{
		"GBK":                  {"docs/b.md", "Text.\n\n\xb3\xb1\xcf\xab\xb1\xed", "docs/b.md:3"},
		"Shift-JIS":            {"docs/b.md", "\x92\xaa\x8e\xac", "docs/b.md:1"},
		"Windows-1251":         {"octavo.yaml", "title: \xcf\xee\xf0\xf2\n", "octavo.yaml:1"},
		"Windows-1252":         {"docs/_part.md", "\n\x84Fu\xdf\x93", "docs/_part.md:2"},
		"UTF-16, with no mark": {"docs/b.md", "H\x00i\x00", "docs/b.md:1"},
		"UTF-32":               {"docs/b.md", "\xff\xfe\x00\x00H\x00\x00\x00", "docs/b.md:1"},
	} {
		files := siteOf("-- docs/a.md --\nimport Part from './_part.md';\n\n<Part />\n-- docs/_part.md --\n")
		files[c.file] = &fstest.MapFile{Data: []byte(c.text)}
		site, diagnostics := compile(t, files, compiler.Options{})
		if got := codes(diagnostics); got != c.want+" invalid-encoding" || !diagnostics.HasErrors() {
			t.Errorf("%s gives %s", encoding, describe(diagnostics))
		}
		expect(t, site, "routes !~ /docs/b")
	}
}

func TestInvisibleCharactersDoNotPublishADraft(t *testing.T) {
	for text, want := range map[string]string{
		"\u200b---\ndraft: true\n---\n":   "",
		"\u2060\n---\ndraft: true\n---\n": "",
		"---\ndraft\u200b: true\n---\n":   "",
		"\n\u200b---\ndraft: true\n---\n": "docs/b.md:2 unclear-visibility",
		"\u00a0---\ndraft: true\n---\n":   "docs/b.md:1 unclear-visibility",
		"---\ndraft:\u00a0true\n---\n":    "docs/b.md:2 invalid-yaml",
	} {
		site, diagnostics := compile(t, fstest.MapFS{"docs/a.md": {}, "docs/b.md": {Data: []byte(text)}}, compiler.Options{})
		if got := codes(diagnostics); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
		expect(t, site, "routes !~ /docs/b")
	}
}

func TestALinkToNothingIsAnError(t *testing.T) {
	for link, isError := range map[string]bool{
		"docs/v.md": true, "docs/more": true, "docs/v1.2": true, "docs/loop.md": true, "docs/boats/_category_.json": true, "blog": true,
		"static/a.png": true, "octavo.yaml": true, "sidebars.json": true,
		"docs/_unused.md": false, "docs/unused.png": false, "docs/.#a.md": false, "static/.#ok.txt": false,
	} {
		dir := onDisk(t, "-- docs/boats/a.md --\n-- static/ok.txt --\n")
		if err := os.Symlink("loop.md", filepath.Join(dir, link)); err != nil {
			t.Skip("symbolic links cannot be made here:", err)
		}
		want := ""
		if isError {
			want = link + ":0 unreadable-file"
		}
		if _, diagnostics, err := compiler.CompileDir(t.Context(), dir, compiler.Options{}); err != nil || codes(diagnostics) != want {
			t.Errorf("%s gives %v %s", link, err, describe(diagnostics))
		}
	}
}

// showsFrontMatter is an extension that appends what goldmark-meta has read.
type showsFrontMatter struct{}

func (s showsFrontMatter) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithASTTransformers(util.Prioritized(s, 0)))
}

func (showsFrontMatter) Transform(doc *ast.Document, _ textreader.Reader, pc parser.Context) {
	values := meta.Get(pc)
	doc.AppendChild(doc, ast.NewString(fmt.Appendf(nil, "Extension: %v %v %T %v", values["keywords"], values["country"], values["mask"], values["mask"])))
}

func TestFrontMatterIsReadInOneWay(t *testing.T) {
	site, diagnostics := compile(t, siteOf(`-- docs/a.mdx --
---
keywords: [why tides?]
country: no
mask: 0x10
---
Page: {frontMatter.keywords[0]} {frontMatter.country} {frontMatter.mask}
`), compiler.Options{Extensions: []goldmark.Extender{showsFrontMatter{}}})
	if len(diagnostics) > 0 {
		t.Error(describe(diagnostics))
	}
	expect(t, site, `
		/docs/a .frontMatter = {"keywords": ["why tides?"], "country": "no", "mask": 16}
		/docs/a .body ~ Page: why tides? no 16
		/docs/a .body ~ Extension: [why tides?] no int 16`)
}
