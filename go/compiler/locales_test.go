package compiler_test

import (
	"bytes"
	"os"
	"path/filepath"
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
