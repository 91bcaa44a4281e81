package compiler_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/octavo-docs/octavo/go/compiler"
)

func TestLimits(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for name, c := range map[string]struct{ file, text, limit string }{
		"aliases in front matter": {"docs/a.md", "---\n" + bomb + "---\n", "100000 values"},
		"aliases in sidebars":     {"sidebars.yaml", bomb, "100000 values"},
		"aliases of a long text":  {"docs/a.md", "---\na: &a " + strings.Repeat("x", 10_000) + "\nb: [" + strings.Repeat("*a, ", 1000) + "]\n---\n", "8 MiB"},
		"the length of a route":   {"docs/a.md", "---\nslug: " + strings.Repeat("xx/", 300) + "\n---\n", "768 bytes"},
		"an alias in itself":      {"octavo.yaml", "customFields: &a {a: *a}", "limit of 100"},
		"nesting":                 {"sidebars.json", `{"a": ` + strings.Repeat("[", 500) + strings.Repeat("]", 500) + "}", "limit of 100"},
		"the size of a text":      {"docs/a.md", strings.Repeat("x", 8<<20+1), "8 MiB"},
		"the marks in a text":     {"docs/a.md", strings.Repeat("- a\n", 750_001), "1500000 line breaks and punctuation marks"},
		"the length of a segment": {"docs/a.md", "---\nslug: " + strings.Repeat("x", 300) + "\n---\n", "240 bytes"},
	} {
		t.Run(name, func(t *testing.T) {
			_, diagnostics := compile(t, fstest.MapFS{"docs/ok.md": {}, c.file: {Data: []byte(c.text)}}, compiler.Options{})
			if len(diagnostics) != 1 || !diagnostics.HasErrors() || diagnostics[0].File != c.file || !strings.Contains(diagnostics[0].Message, c.limit) {
				t.Error(describe(diagnostics))
			}
		})
	}
}

func TestAnImageOrAStaticFilePastTheLimit(t *testing.T) {
	for _, name := range []string{"docs/a.png", "static/b.zip"} {
		dir := onDisk(t, "-- docs/a.md --\n![](a.png)\n-- docs/a.png --\n-- static/b.zip --\n")
		if err := os.Truncate(filepath.Join(dir, name), 1<<30+1); err != nil {
			t.Fatal(err)
		}
		_, diagnostics, err := compiler.CompileDir(t.Context(), dir, compiler.Options{})
		if said := fmt.Sprint(err, describe(diagnostics)); !strings.Contains(said, name) || !strings.Contains(said, "limit of 1024 MiB") {
			t.Errorf("%s: got %s", name, said)
		}
	}
}

func TestCodeThatStallsItsLexerIsPlain(t *testing.T) {
	code := "<<" + strings.Repeat("(/[", 2000)
	site, diagnostics := compile(t, siteOf("-- docs/a.md --\n```js\n"+code+"\n```\n"), compiler.Options{})
	expect(t, site, "/docs/a .body ~ &lt;&lt;"+code[2:])
	if got := codes(diagnostics); got != "docs/a.md:1 highlight-stalled" {
		t.Error(got)
	}
}

func TestAConstantThatKeepsDoublingIsLeftToJavaScript(t *testing.T) {
	page := "export const a0 = 'x';\n"
	for i := range 22 {
		page += fmt.Sprintf("export const a%d = a%d + a%[2]d;\n", i+1, i)
	}
	site, diagnostics := compile(t, siteOf("-- docs/a.mdx --\n"+page+"\n{a22}\n"), compiler.Options{})
	if len(diagnostics) > 0 || len(site.App.Modules) != 1 {
		t.Errorf("%d modules\n%s", len(site.App.Modules), describe(diagnostics))
	}
}

func TestAnExpressionThatIsNestedTooDeeplyIsText(t *testing.T) {
	for depth, wantText := range map[int]bool{40: false, 300: true} {
		page := "Text {" + strings.Repeat("[<b>{", depth) + "Math.PI" + strings.Repeat("}</b>]", depth) + "}"
		_, diagnostics := compile(t, siteOf("-- docs/a.mdx --\n"+page), compiler.Options{})
		if isText := strings.Contains(describe(diagnostics), "docs/a.mdx:1:6: warning"); isText != wantText {
			t.Errorf("%d deep: %.600s", depth, describe(diagnostics))
		}
	}
}
