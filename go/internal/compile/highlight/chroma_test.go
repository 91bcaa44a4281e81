package highlight

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"

	"github.com/octavo-docs/octavo/go/internal/compile/highlight/grammar"
)

// borrowed keeps one of Chroma's lexers tied to its own registry while another lists it.
type borrowed struct{ chroma.Lexer }

func (b borrowed) SetRegistry(*chroma.LexerRegistry) chroma.Lexer { return b }

// plainGrammars holds our grammars as ordinary Chroma lexers.
var plainGrammars = sync.OnceValue(func() *chroma.LexerRegistry {
	registry := chroma.NewLexerRegistry()
	for _, l := range lexers.GlobalLexerRegistry.Lexers {
		registry.Register(borrowed{l})
	}
	for _, g := range grammar.All() {
		for _, name := range g.Names {
			registry.Register(chroma.MustNewLexer(&chroma.Config{Name: name}, g.Rules))
		}
	}
	return registry
})

var stockCatalog = sync.OnceValue(chromaCatalog)

// usesGoCode names the lexers with rules written as Go functions, which the
// scanner does not run, and the two whose samples embed a lexer that is.
var usesGoCode = []string{"Go", "Haxe", "Raku", "reStructuredText", "Arturo", "Org Mode"}

func compareTokens(t *testing.T, where string, ours *lexer, theirs chroma.Lexer, code string) {
	t.Helper()
	// Chroma drops a match that takes 250 ms by the clock, which a busy machine can cause once.
	if difference(ours, theirs, code) == nil {
		return
	}
	if err := difference(ours, theirs, code); err != nil {
		t.Errorf("%s: %s: %v", where, ours.config.Name, err)
	}
}

func difference(ours *lexer, theirs chroma.Lexer, code string) error {
	want, err := chroma.Tokenise(theirs, &chroma.TokeniseOptions{State: "root"}, code)
	if err != nil {
		return err
	}
	want = slices.DeleteFunc(want, func(t chroma.Token) bool { return t.Value == "" })
	tokens, ok := new(scanner).tokenise(ours, code)
	if !ok {
		return ErrStalled
	}
	code += "\n" // which some lexers add
	for i, token := range tokens[:min(len(tokens), len(want))] {
		if got := (chroma.Token{Type: token.kind, Value: code[token.start:token.end]}); got != want[i] {
			return fmt.Errorf("token %d: got %#v, want %#v", i, &got, &want[i])
		}
	}
	if len(tokens) != len(want) {
		return fmt.Errorf("got %d tokens, want %d", len(tokens), len(want))
	}
	return nil
}

// skipUnderRace leaves out a test that runs on one goroutine, and would take up to a minute.
func skipUnderRace(t *testing.T) {
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("too slow under the race detector")
	}
}

// compareStock checks the scanner on Chroma's own definition of a language, and reports whether there is one.
func compareStock(t *testing.T, where string, b block) bool {
	t.Helper()
	l := stockCatalog().find(b.language)
	if l == nil || slices.Contains(usesGoCode, l.config.Name) {
		return false
	}
	compareTokens(t, where, l, lexers.Get(l.config.Name), b.code)
	return true
}

func compareFile(t *testing.T, file string) (count int) {
	for i, b := range blocksIn(t, file) {
		where := fmt.Sprintf("%s, block %d", file, i+1)
		render(t, b.language, b.code)
		if l := languages().find(b.language); l != nil {
			compareTokens(t, where, l, plainGrammars().Get(l.config.Name), b.code)
			compareStock(t, where, b)
			count++
		}
	}
	return count
}

func TestTokensEqualChromasOnSamples(t *testing.T) {
	if compareFile(t, "testdata/samples.md") == 0 {
		t.Error("no block was compared")
	}
}

func TestTokensEqualChromasOnCorpus(t *testing.T) {
	skipUnderRace(t)
	corpus := os.Getenv("OCTAVO_CORPUS")
	if corpus == "" {
		t.Skip("OCTAVO_CORPUS is not set")
	}
	count := 0
	err := filepath.WalkDir(corpus, func(file string, _ fs.DirEntry, err error) error {
		if extension := filepath.Ext(file); extension == ".md" || extension == ".mdx" {
			count += compareFile(t, file)
		}
		return err
	})
	if err != nil || count == 0 {
		t.Fatalf("compared %d blocks: %v", count, err)
	}
	t.Logf("compared %d blocks", count)
}

// Chroma's module holds a sample of most of its languages.
func TestTokensEqualChromasOnItsOwnSamples(t *testing.T) {
	skipUnderRace(t)
	module, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/alecthomas/chroma/v2").Output()
	if err != nil {
		t.Fatal(err)
	}
	root := filepath.Join(strings.TrimSpace(string(module)), "lexers", "testdata")
	count := 0
	err = filepath.WalkDir(root, func(file string, _ fs.DirEntry, err error) error {
		name, ok := strings.CutSuffix(filepath.ToSlash(strings.TrimPrefix(file, root)), ".actual")
		if !ok || err != nil {
			return err
		}
		code, err := os.ReadFile(file)
		if compareStock(t, name, block{strings.Split(name, "/")[1], string(code)}) {
			count++
		}
		return err
	})
	if err != nil || count < 100 {
		t.Fatalf("compared %d samples: %v", count, err)
	}
	t.Logf("compared %d samples", count)
}

// BenchmarkSamples sets Append beside Chroma's tokenising of the same blocks.
func BenchmarkSamples(b *testing.B) {
	for _, sample := range blocksIn(b, "testdata/samples.md") {
		stock := lexers.Get(sample.language)
		if stock == nil {
			continue
		}
		b.Run(sample.language+"/octavo", func(b *testing.B) {
			var out []byte
			for b.Loop() {
				out, _ = Append(out[:0], sample.language, sample.code)
			}
		})
		b.Run(sample.language+"/chroma", func(b *testing.B) {
			for b.Loop() {
				_, _ = chroma.Tokenise(stock, nil, sample.code)
			}
		})
	}
}
