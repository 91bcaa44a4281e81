package markdown_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/yuin/goldmark"
	meta "github.com/yuin/goldmark-meta"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// transformer is a caller's extension.
type transformer func(*ast.Document, parser.Context)

func (f transformer) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithASTTransformers(util.Prioritized(f, 500)))
}

func (f transformer) Transform(doc *ast.Document, _ text.Reader, pc parser.Context) { f(doc, pc) }

func htmlOf(doc *markdown.Document) string { return markdown.PlainHTML(doc.Body(linksOf(doc))) }

func TestExtensionReadsFrontMatter(t *testing.T) {
	stamp := transformer(func(doc *ast.Document, pc parser.Context) {
		doc.AppendChild(doc, ast.NewString(fmt.Append(nil, meta.Get(pc)["status"])))
	})
	for source, want := range map[string]string{
		"---\nstatus: draft\n---\nText":                   "<p>Text</p>\ndraft",
		"\n---\nnote: |\n  ---\nstatus: draft\n---\nText": "<p>Text</p>\ndraft",
		"---\nstatus: [bad\n---\nText":                    "<p>Text</p>\n&lt;nil&gt;",
	} {
		doc := site{"a.md": source}.compile(markdown.Options{Extensions: []goldmark.Extender{stamp}}, "a.md")
		if got := htmlOf(doc); got != want {
			t.Errorf("%q gives %q, want %q", source, got, want)
		}
	}
}

type brokenExtension struct{}

func (brokenExtension) Extend(goldmark.Markdown) { panic("broken") }

func TestPanicNamesThePage(t *testing.T) {
	for _, extension := range []goldmark.Extender{brokenExtension{}, transformer(func(*ast.Document, parser.Context) { panic("broken") })} {
		doc := site{"docs/a.md": "---\nid: a\n---\n[b](c)"}.compile(markdown.Options{Extensions: []goldmark.Extender{extension}}, "docs/a.md")
		if len(doc.Diagnostics) != 1 {
			t.Fatalf("got %v", doc.Diagnostics)
		}
		if d := doc.Diagnostics[0]; d.Code != diag.InternalError || d.File != "docs/a.md" || !strings.Contains(d.Message, "broken") {
			t.Errorf("got %v", d)
		}
		if doc.Body(markdown.Links{}) == nil || string(doc.FrontMatter) != "id: a\n" {
			t.Errorf("the page has lost its body or its front matter")
		}
	}
}

// chain returns a page and partials in which each shows the next, as use says.
func chain(length int, use, last string) site {
	files := site{fmt.Sprintf("%d.md", length): last}
	for i := range length {
		files[fmt.Sprintf("%d.md", i)] = fmt.Sprintf("import P from './%d.md';\n\n%s\n", i+1, use)
	}
	return files
}

func TestLimits(t *testing.T) {
	for want, files := range map[string]site{
		"nested more than 100 deep":    {"0.md": strings.Repeat(":::note\n", 5000)},
		"quotes and admonitions":       {"0.md": strings.Repeat("> - ", 5000) + "a"},
		"nested more than 400 deep":    {"0.md": strings.Repeat("<div>\n", 5000)},
		"partials more than 32 deep":   chain(40, "<P />", "end"),
		"more than 10000 partials":     chain(30, "<P /><P />", "end"),
		"limit of 1500000 line breaks": chain(1, strings.Repeat("<P />\n", 3), "<!--"+strings.Repeat(".", 600_000)+"-->"),
		"limit of 8 MiB":               chain(1, strings.Repeat("<P />\n", 40), "<!--"+strings.Repeat("a", 1<<20)+"-->"),
		"with its partials and shown":  chain(30, "<P>{props.children}{props.children}a</P>", "{props.children}"),
	} {
		diagnostics := files.compile(markdown.Options{}, "0.md").Diagnostics
		if len(diagnostics) != 1 || diagnostics[0].Code != diag.LimitExceeded || !strings.Contains(diagnostics[0].Message, want) {
			t.Errorf("want a refusal with %q, got %v", want, diagnostics)
		}
	}
}

func TestBodyIsSharedSafely(t *testing.T) {
	doc := site{"a.md": "[a](b.md)\n\n<Tabs>[c](d.md)</Tabs>"}.compile(markdown.Options{}, "a.md")
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			target := markdown.Target{URL: fmt.Sprintf("/%d?a&b", i)}
			got := markdown.PlainHTML(doc.Body(markdown.Links{Targets: []markdown.Target{target, target}}))
			if want := fmt.Sprintf(`<p><a href="/%[1]d?a&amp;b">a</a></p><a href="/%[1]d?a&amp;b">c</a>`, i); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
	group.Wait()
}

func TestRareSpaceOnAnIndentedLine(t *testing.T) {
	for _, space := range []string{"\v", "\f", "\u0085", "\u00a0", "\u2028"} {
		for _, name := range []string{"page.md", "page.mdx"} {
			doc := site{name: "Before\n\n\t" + space + "\n\nAfter\n"}.compile(markdown.Options{}, name)
			if got := htmlOf(doc); len(doc.Diagnostics) > 0 || !strings.Contains(got, "<p>Before</p>") || !strings.Contains(got, "<p>After</p>") {
				t.Errorf("%q in %s gives %q, %v", space, name, got, doc.Diagnostics)
			}
		}
	}
}

func TestStyleInSVGHoldsNoMarkup(t *testing.T) {
	const style = `<style>a > b { content: "<b></b>" }</style>`
	for source, want := range map[string]string{
		"<svg>\n" + style + "\n</svg>": `<style>a > b { content: "\3c b>\3c /b>" }</style>`,
		"<div>\n" + style + "\n</div>": style,
	} {
		doc := site{"page.md": "---\nmdx: {format: md}\n---\n" + source}.compile(markdown.Options{}, "page.md")
		if got := htmlOf(doc); !strings.Contains(got, want) {
			t.Errorf("%s gives %s", source, got)
		}
	}
}

func TestHeadingMarkup(t *testing.T) {
	got := htmlOf(site{"a.md": "## A *\"b\"*"}.compile(markdown.Options{}, "a.md"))
	want := `<h2 id="a-b">A <em>&quot;b&quot;</em><a class="oc-hash" href="#a-b" aria-label="Link to A &quot;b&quot;"></a></h2>` + "\n"
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
