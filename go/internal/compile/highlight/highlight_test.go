package highlight

import (
	"errors"
	"flag"
	"html"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/chroma/v2"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/octavo-docs/octavo/go/internal/compile/highlight/grammar"
)

var update = flag.Bool("update", false, "rewrite testdata/samples.golden")

type block struct{ language, code string }

func blocksIn(t testing.TB, file string) (blocks []block) {
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	_ = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if fence, ok := node.(*ast.FencedCodeBlock); ok && entering {
			code := strings.TrimSuffix(string(fence.Lines().Value(source)), "\n")
			blocks = append(blocks, block{string(fence.Language(source)), code})
		}
		return ast.WalkContinue, nil
	})
	return blocks
}

var span = regexp.MustCompile(`<span class="t(\w)">([^<\n]+)</span>`)

// render highlights code, checks what Append promises of all output, and shows spans as «k text».
func render(t testing.TB, language, code string) string {
	t.Helper()
	out, err := Append(nil, language, code)
	if err != nil {
		t.Errorf("%s: %v", language, err)
	}
	checkText(t, code, string(out))
	return html.UnescapeString(span.ReplaceAllString(string(out), "«$1 $2»"))
}

func checkText(t testing.TB, code, out string) {
	t.Helper()
	bare := span.ReplaceAllString(out, "$2")
	if strings.ContainsAny(bare, "<>") || html.UnescapeString(bare) != code {
		t.Errorf("the text changed, or a span crosses a line end:\n%q\n%q", code, out)
	}
}

func TestSamples(t *testing.T) {
	var got strings.Builder
	for _, b := range blocksIn(t, "testdata/samples.md") {
		got.WriteString("==== " + b.language + "\n" + render(t, b.language, b.code) + "\n")
	}
	if *update {
		if err := os.WriteFile("testdata/samples.golden", []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, _ := os.ReadFile("testdata/samples.golden"); string(want) != got.String() {
		t.Errorf("the samples changed; run with -update and review the difference:\n%s", got.String())
	}
}

func TestAppend(t *testing.T) {
	for _, c := range []struct{ name, language, code, want string }{
		{"unknown language", "no-such", "if <b> &amp;", "if &lt;b&gt; &amp;amp;"},
		{"text", "TEXT", "if 1", "if 1"},
		{"no language", "", "if 1", "if 1"},
		{"empty", "js", "", ""},
		{"one span a line", "js", "/* a\r\n\r\nb */", `<span class="tc">/* a</span>` + "\r\n\r\n" + `<span class="tc">b */</span>`},
		{"neighbours merge", "js", "`a\\nb`", "<span class=\"ts\">`a\\nb`</span>"},
		{"invalid UTF-8", "js", "'\xff'", "<span class=\"ts\">'\xff'</span>"},
		{"no line end is added", "c", "// a", `<span class="tc">// a</span>`},
	} {
		got, err := Append([]byte("<code>"), c.language, c.code)
		if string(got) != "<code>"+c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func TestPrismNames(t *testing.T) {
	names := strings.Fields(`sh shell console shell-session jsonc json5 yml flow mdx md vue hbs gql cs rs pcss ini diff
		diff-js docker Dockerfile TSX py rb kt cpp c++ powershell nginx makefile protobuf hcl solidity vim less sass`)
	for name, known := range synonyms {
		if known != "" {
			names = append(names, name)
		}
	}
	for _, name := range names {
		if languages().find(name) == nil {
			t.Errorf("no lexer for %q", name)
		}
	}
}

func TestEveryStateCompiles(t *testing.T) {
	skipUnderRace(t)
	for name, l := range languages().byName {
		if l == nil {
			continue
		}
		if len(l.states()) == 0 {
			t.Errorf("%s has no states", name)
		}
		for _, s := range l.states() {
			if _, err := s.rules(); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestRunawayRulesStall(t *testing.T) {
	for name, runaway := range map[string]chroma.Rule{
		"backtracking":     {Pattern: `(a|aa)+(a|aa)+b`, Type: chroma.Text},
		"no progress":      {Pattern: `(?=a)`},
		"endless pushes":   {Pattern: ``, Mutator: chroma.Push()},
		"endless nesting":  {Pattern: `a+`, Type: chroma.UsingSelf("root")},
		"a missing state":  {Pattern: `a`, Mutator: chroma.Push("nowhere")},
		"a broken pattern": {Pattern: `(`},
	} {
		l := newLexer(&chroma.Config{}, func() (chroma.Rules, error) { return chroma.Rules{"root": {runaway}}, nil }, nil)
		if _, ok := new(scanner).tokenise(l, strings.Repeat("a", 200)); ok {
			t.Errorf("%s did not stall", name)
		}
	}
}

func TestStalledBlockIsPlain(t *testing.T) {
	code := "<<" + strings.Repeat("(/[", 2000)
	got, err := Append([]byte("x"), "js", code)
	if !errors.Is(err, ErrStalled) || string(got) != "x&lt;&lt;"+code[2:] {
		t.Errorf("got %.40q, %v", got, err)
	}
}

// Work is counted in steps, so this holds on any machine.
func TestWorkOnOneLineIsLinear(t *testing.T) {
	skipUnderRace(t)
	work := func(language, code string) int {
		s := new(scanner)
		if _, ok := s.tokenise(languages().find(language), code); !ok {
			t.Errorf("%s stalled on %.30q", language, code)
		}
		return baseWork + workPerByte*len(code) - s.matcher.Budget
	}
	units := []string{`a`, ` `, `word `, `f(a.b, "c", 1 / 2); `, `{"k": [1, true]}, `, `<a b="c">d</a>`, `a:b,`}
	for _, g := range grammar.All() {
		for _, unit := range units {
			small, large := work(g.Names[0], strings.Repeat(unit, 200)), work(g.Names[0], strings.Repeat(unit, 2000))
			if large > 12*small {
				t.Errorf("%s: ten times as much of %q takes %d times the work", g.Names[0], unit, large/small)
			}
		}
	}
}

func FuzzAppend(f *testing.F) {
	for _, b := range blocksIn(f, "testdata/samples.md") {
		f.Add(b.language, b.code)
	}
	f.Fuzz(func(t *testing.T, language, code string) {
		out, _ := Append(nil, language, code)
		checkText(t, code, string(out))
	})
}
