package compiler_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	gmtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/compiler"
	"github.com/octavo-docs/octavo/go/manifest"
)

func localesSite(t *testing.T) fstest.MapFS {
	_, files := readArchive(t, "testdata/sites/locales.txtar")
	return files
}

func TestALocaleThatIsBuiltAloneIsServedAtTheTop(t *testing.T) {
	site, _ := compile(t, localesSite(t), compiler.Options{Locales: []string{"fr"}})
	if site.Locales != nil {
		t.Errorf("%d further locales were built", len(site.Locales))
	}
	expect(t, site, `
		site.json .locale = "fr"
		site.json .shared = null
		/docs/debut .translations = {"ar": "/ar/docs/intro"}
		files ~ public/manual.pdf`)
}

func TestTheFirstLocaleThatIsBuiltServesWhatTheyShare(t *testing.T) {
	site, _ := compile(t, localesSite(t), compiler.Options{Locales: []string{"ar", "fr"}})
	expect(t, site, `
		site.json .locales.*.folder = [null, "fr/", "ar/"]
		/fr/docs/debut .translations.en = "/docs/intro"
		/ar/docs/glaze .body ~ src="/fr/img/logo.svg"`)
}

func TestAskingForALocaleThatTheSiteLacks(t *testing.T) {
	_, diagnostics := compile(t, localesSite(t), compiler.Options{Locales: []string{"fra"}})
	if want := "octavo.yaml:4:3: error: the site has no locale \"fra\" [unknown-locale]\n  Did you mean \"fr\"?\n"; describe(diagnostics) != want {
		t.Errorf("got %s", describe(diagnostics))
	}
}

func TestAManifestKeepsItsLocales(t *testing.T) {
	site, _ := compile(t, localesSite(t), compiler.Options{})
	dir := filepath.Join(t.TempDir(), "manifest")
	if err := site.Write(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
	read, err := manifest.Read(os.DirFS(dir))
	if err != nil {
		t.Fatal(err)
	}
	if len(read.Locales) != 2 || !bytes.Equal(encode(t, read), encode(t, site)) {
		t.Errorf("the manifest came back changed, with %d further locales", len(read.Locales))
	}
}

// counter counts the files that are parsed.
type counter struct{ atomic.Int32 }

func (c *counter) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(parser.WithASTTransformers(util.Prioritized(c, 0)))
}

func (c *counter) Transform(*ast.Document, gmtext.Reader, parser.Context) { c.Add(1) }

func TestAPageThatLocalesShareIsCompiledOnce(t *testing.T) {
	parsed := func(locales string) int32 {
		var count counter
		compile(t, siteOf("-- octavo.yaml --\ni18n: {locales: "+locales+"}\n-- docs/a.md --\nText.\n"), compiler.Options{Extensions: []goldmark.Extender{&count}})
		return count.Load()
	}
	if one, three := parsed("[en]"), parsed("[en, fr, de]"); one == 0 || one != three {
		t.Errorf("parsed %d times for one locale, and %d times for three", one, three)
	}
}

const french = "i18n/fr/docusaurus-plugin-content-docs/"

func TestACopyOfAnOriginalOrOfAnotherVersionIsCompiledOnce(t *testing.T) {
	parsed := func(translations string) int32 {
		var count counter
		compile(t, siteOf(`-- octavo.yaml --
i18n: {locales: [en, fr]}
-- versions.json --
["1.0"]
-- docs/a.md --
Text.
-- versioned_docs/version-1.0/a.md --
Old text.
`+translations), compiler.Options{Extensions: []goldmark.Extender{&count}})
		return count.Load()
	}
	current, released := "-- "+french+"current/a.md --\n", "-- "+french+"version-1.0/a.md --\n"
	originals := parsed("")
	if got := parsed(current + "Text.\n" + released + "Old text.\n"); got != originals {
		t.Errorf("parsed %d times with copies, and %d times without", got, originals)
	}
	if got := parsed(current + "Texte.\n" + released + "Texte.\n"); got != originals+originals/2 {
		t.Errorf("parsed %d times with one translation in two versions, and %d times without", got, originals)
	}
}

func TestACopyOfAnOriginalHasItsOwnPlace(t *testing.T) {
	const linking, including = "[Gone](gone.md) and [b](b.md).\n", "import Part from './_part.md';\n\n<Part />\n"
	site, diagnostics := compile(t, siteOf(`-- octavo.yaml --
i18n: {locales: [en, fr]}
onBrokenMarkdownLinks: warn
-- docs/a.md --
`+linking+`-- docs/b.md --
`+including+`-- docs/_part.md --
Kiln.
-- `+french+`current/a.md --
`+linking+`-- `+french+`current/b.md --
`+including+`-- `+french+`current/_part.md --
Four.
`), compiler.Options{})
	expect(t, site, `
		/fr/docs/a .body ~ href="/fr/docs/b"
		/fr/docs/a .source = "`+french+`current/a.md"
		/docs/b .body ~ Kiln.
		/fr/docs/b .body ~ Four.`)
	for _, file := range []string{"docs/a.md:1:", french + "current/a.md:1:"} {
		if !strings.Contains("\n"+describe(diagnostics), "\n"+file) {
			t.Errorf("nothing is reported for %s in %s", file, describe(diagnostics))
		}
	}
}

func TestCodeInATranslationIsHighlightedAsItWouldBeAlone(t *testing.T) {
	const translation = "Texte.\n\n```js {1}\nlet a = 1;\n```\n\n```sql\nlet a = 1;\n```\n\n```js\nlet a = 2;\n```\n"
	bodyBeside := func(original string) manifest.Nodes {
		site, _ := compile(t, siteOf("-- octavo.yaml --\ni18n: {locales: [en, fr]}\n-- docs/a.md --\n"+original+"-- "+french+"current/a.md --\n"+translation), compiler.Options{})
		pages := site.Locales[0].Pages
		return pages[slices.IndexFunc(pages, func(p manifest.Page) bool { return p.Meta().Path == "/fr/docs/a" })].(*manifest.DocPage).Body
	}
	if reused, alone := bodyBeside("```js\nlet a = 1;\n```\n"), bodyBeside("Text.\n"); !reflect.DeepEqual(reused, alone) {
		t.Errorf("got %v, but %v where the original has no code", reused[0], alone[0])
	}
}
