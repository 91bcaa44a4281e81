package markdown_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
	"github.com/octavo-docs/octavo/go/internal/tool/diag"
)

// In these pieces each "hush" becomes a word that must not be published, and each "loud" one that must.
var (
	hiddenAnywhere = []string{
		"<!-- hush -->", "<!--hush-->", "<!--- hush --->", "<!-- hush --!>", "<!--\nhush\n-->", "<!-- hush\n\nhush -->",
		"loud <!-- hush --> loud", "loud <!-- hush\n\n# hush\n\n- hush\n--> loud", "<!-- hush --> loud <!--\n\nhush -->",
		"<!--\n```js\nhush\n```\n-->", "<!-- ```js\nhush\n``` -->", "<!--\n```mermaid\nhush --> hush\n```\nhush\n-->",
		"<!-- hush `-->` hush -->", "<!-- hush <!-- hush --> hush -->", "<!--\nhush\n\n<!-- hush -->\n\nhush\n-->",
		"<!--\n:::\nhush\n</div>\n-->", "loud <!--\n| hush |\n|---|\n-->", "loud <!-- hush\n===\nhush -->",
		"<!--\n[hush]: /hush\n[^hush]: hush\n-->", "# loud <!-- hush -->", "## loud <!-- hush\nhush -->", "## loud {/* #id hush */}",
		"[loud <!-- hush -->](https://example.org)", "![loud <!-- hush -->](https://example.org)",
		"| loud | loud |\n|---|---|\n| loud <!-- hush | hush --> | loud |", "| loud |\n|---|\n| loud | <!-- hush -->",
		"<div>\n<!-- hush\n\nhush -->\nloud\n</div>", "<div>\n<noscript><!-- hush --></noscript>\n</div>",
		":::tip loud <!-- hush -->\nloud\n:::", ":::tip[loud] <!-- hush\nhush -->\nloud\n:::", "```text <!-- hush -->\nloud\n```",
		"[//]: # (hush)", "[//]: # \"hush\nhush\"", "[comment]: <> (hush)", "[hush]: https://example.org/hush 'hush'", "[//]:\n/hush\n(hush)",
		"[//]: # (hush)\nloud\n[//]: # (hush (hush))", "[loud][used]\n\n[used]: https://example.org\n[used]: https://example.org/hush",
		"[^hush]: hush", "[^hush]: hush\nhush\n\n    ```\n    hush\n    ```", "[^hush]: hush [^inner] [hush][far]\n\n[^inner]: hush\n\n[far]: /hush",
		"[^hush]: hush\n\n    [^hush]: hush",
	}
	hiddenInMDX = []string{
		"{/* hush */}", "{/*hush*/}", "{ /* hush */ }", "{/*\nhush\n\nhush\n*/}", "{// hush\n}", "{\n// hush\n}", "{\n/* hush */\n}", "loud {\n// hush\n\n// hush\n} loud",
		"{/* hush */ /* hush */}",
		"loud {/* hush\n\n- hush\n*/} loud", "{/* hush /* hush */ hush */}", "{/*\nhush\n{/* hush */}\nhush\n*/}",
		"{/_ hush _/}", "{/\\* hush\n\nhush \\*/}", "# loud {/* hush */}", "## loud {/* hush */}",
		"{'loud' /* hush */}", "{false ? 'hush' : 'loud'}", "{Math.max(1 /* hush */, 2)}", "{Math.PI > 3 && <b>{/* hush */}</b>}",
		"<b /* hush */ title={/* hush */ String(1)}>loud</b>", "<Unknown n={2 /* hush */} />",
	}
	hiddenInMD = []string{
		"<?hush?>", "loud <![CDATA[hush]]>", "<!DOCTYPE hush>", "<div>\n<?hush?>\n</div>",
		"| loud |\n|---|\n| loud | hush |", "| loud |\n|---|\n| loud | <!-- hush\n\nhush -->",
	}
	hiddenAtTop = []string{
		"export const unused = 'hush'; // hush", "import Hush from 'hush';",
		"export const Shown = () => <b>{/* hush */}</b>;\n// hush\n\n<Shown />",
		"import Bare from './_bare.md';\n\n<Bare>\n\nloud\n\n</Bare>",
	}
	// Each container gives the margin of a piece's first line, and that of its others.
	containers = [][2]string{{"", ""}, {"> ", "> "}, {"- ", "  "}, {"1. loud\n\n   ", "   "}, {"> - ", ">   "}}
)

type planter struct {
	*rand.Rand
	count int
	loud  []string
}

func (p *planter) page(mdx bool) string {
	pieces := slices.Concat(hiddenInMD, hiddenAnywhere)
	if mdx {
		pieces = slices.Concat(hiddenInMDX, hiddenAnywhere)
	}
	var blocks []string
	for range 1 + p.IntN(4) {
		piece, margins := pieces[p.IntN(len(pieces))], containers[p.IntN(len(containers))]
		// The lines of a comment need not keep to the margin of the list or quote that it starts in.
		if strings.HasPrefix(piece, "<!--") || strings.HasPrefix(piece, "{/*") {
			margins[1] = margins[1][:len(margins[1])*p.IntN(2)]
		}
		blocks = append(blocks, margins[0]+strings.ReplaceAll(piece, "\n", "\n"+margins[1]), "loud")
	}
	if mdx {
		blocks = append(blocks, hiddenAtTop[p.IntN(len(hiddenAtTop))])
	}
	parts := strings.Split(strings.Join(blocks, "\n\n"), "loud")
	for i := range parts[1:] {
		p.count++
		word := fmt.Sprintf("loud%dx", p.count)
		p.loud, parts[i] = append(p.loud, word), parts[i]+word
	}
	return strings.Join(parts, "")
}

// published returns each thing that a document gives to a site.
func published(doc *markdown.Document) map[string]string {
	links, summary := linksOf(doc), doc.Summary
	summary.Diagnostics = nil
	return map[string]string{
		"body": toJSON(doc.Body(links)), "preview": toJSON(doc.Preview(links)), "copy": string(doc.Copy(links)),
		"feed": htmlOf(doc), "search text": toJSON(doc.Sections), "summary and script": toJSON(summary),
	}
}

func TestHiddenStaysHidden(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range *mixtures {
		format, name := []string{"mdx", "md"}[i%2], []string{"docs/a.md", "docs/a.mdx", "blog/a.md"}[i%3]
		p := planter{Rand: random}
		files := site{name: p.page(format == "mdx"), "docs/_bare.md": "{props.children}", "blog/_bare.md": "{props.children}"}
		if format == "mdx" && i%4 == 0 {
			files["_part.md"] = strings.ReplaceAll(p.page(true), "./_bare", "./docs/_bare")
			files[name] += "\n\nimport Part from '../_part.md';\n\n<Part />"
		}
		doc := files.compile(markdown.Options{Format: format}, name)
		checkValid(t, doc)
		outputs := published(doc)
		for where, text := range outputs {
			if strings.Contains(strings.ToLower(text), "hush") {
				t.Errorf("the %s gives away what is hidden:\n%s", where, text)
				break
			}
		}
		for _, word := range p.loud {
			if !strings.Contains(outputs["body"]+doc.Title, word) || !strings.Contains(outputs["copy"], word) {
				t.Errorf("%s is lost:\n%s\n%s", word, outputs["body"], outputs["copy"])
			}
		}
		if t.Failed() || doc.Diagnostics.HasErrors() {
			t.Fatalf("%s as %s: %v\n%s\n== partial\n%s", name, format, doc.Diagnostics, files[name], files["_part.md"])
		}
	}
}

func TestCommentThatCannotBePaired(t *testing.T) {
	for source, formats := range map[string]string{
		"Text.\n\n<!-- hush\n\nhush":                  "md mdx",
		"Text.\n\n- a <!-- hush\n- hush":              "md mdx",
		"<div>\n\n<p><!-- hush</p>\n\nhush":           "md mdx",
		"Text.\n\n<!-- <!-- hush -->\n\nhush --> b":   "md mdx",
		"Text.\n\n{/* hush\n\nhush":                   "mdx",
		"<!--\n--> <!-- -->\n> a {/* hush }\n\nhush.": "mdx",
	} {
		for format := range strings.FieldsSeq(formats) {
			doc := site{"a.md": source}.compile(markdown.Options{Format: format}, "a.md")
			if d := doc.Diagnostics; len(d) != 1 || d[0].Code != diag.UnclosedComment || d[0].Level != diag.Error || d[0].Line != 3 {
				t.Errorf("%q as %s gives %v", source, format, d)
			}
			// A site may lower the level of the error.
			if text := fmt.Sprint(published(doc)); strings.Contains(text, "hush") {
				t.Errorf("%q as %s gives %s", source, format, text)
			}
		}
	}
}

func TestManyUnclosedCommentsAreRefused(t *testing.T) {
	doc := site{"a.md": strings.Repeat("- <!-- <!-- -->\n", 20_000)}.compile(markdown.Options{}, "a.md")
	if d := doc.Diagnostics; len(d) != 1 || d[0].Code != diag.LimitExceeded {
		t.Errorf("got %v", d)
	}
}

func TestPlainHTMLKeepsAThemedImage(t *testing.T) {
	doc := site{"blog/a.md": `<ThemedImage alt="Pot" sources={{light: '/l.png', dark: '/d.png'}} />`}.compile(markdown.Options{}, "blog/a.md")
	if got, want := htmlOf(doc), `<img src="media:/l.png" alt="Pot">`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNoIndex(t *testing.T) {
	for source, want := range map[string]bool{
		"<head>\n<meta name=\"robots\" content=\"noindex, follow\" />\n</head>":  true,
		"<Head><meta name=\"GoogleBot\" content=\"none\" /></Head>":              true,
		"import A from './_a.md';\n\n<A />":                                      true,
		"<head><meta name=\"robots\" content=\"max-image-preview:none\"></head>": false,
		"`<meta name=\"robots\" content=\"noindex\">`":                           false,
	} {
		files := site{"a.md": source, "_a.md": "<head><meta name=robots content=noindex></head>"}
		if got := files.compile(markdown.Options{}, "a.md").NoIndex; got != want {
			t.Errorf("%q gives %t", source, got)
		}
	}
}
