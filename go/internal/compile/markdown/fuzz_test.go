package markdown_test

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"golang.org/x/tools/txtar"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
)

// seed adds the pages of some fixtures to a fuzz target.
func seed(f *testing.F, archives ...string) {
	for _, name := range archives {
		archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
		if err != nil {
			f.Fatal(err)
		}
		for _, file := range archive.Files {
			if strings.HasPrefix(filepath.Ext(file.Name), ".md") {
				f.Add(string(file.Data))
			}
		}
	}
}

var fuzzCompiler = markdown.New(markdown.Options{Components: []string{"Badge"}, Npm2Yarn: true, Math: markdown.Math{On: true}})

// compileAny compiles any text that Files could hand over, and checks what must always hold.
func compileAny(t *testing.T, source string) *markdown.Document {
	if !utf8.ValidString(source) || strings.Contains(source, "\r") {
		t.Skip()
	}
	files := site{"_a.md": "## A {props.a}\n\n{props.children}\n", "a.js": "a();\n"}
	doc := fuzzCompiler.Compile(markdown.Input{File: "page.mdx", Source: []byte(source), Files: files, Post: len(source)%2 == 0})
	checkValid(t, doc)
	for _, d := range doc.Diagnostics {
		if d.File == "page.mdx" && d.Line > strings.Count(source, "\n")+1 {
			t.Errorf("%s lies past the end", d.Position)
		}
	}
	return doc
}

func FuzzFrontMatter(f *testing.F) {
	seed(f, "frontmatter")
	f.Fuzz(func(t *testing.T, source string) {
		doc := compileAny(t, source)
		if len(doc.FrontMatter) == 0 {
			return
		}
		if rest := strings.SplitAfterN(source, "\n", doc.FrontMatterLine); !bytes.HasPrefix([]byte(rest[len(rest)-1]), doc.FrontMatter) {
			t.Errorf("%q is not on line %d", doc.FrontMatter, doc.FrontMatterLine)
		}
	})
}

func FuzzJSX(f *testing.F) {
	seed(f, "tags", "script", "prose", "headings", "links")
	f.Add("<pre>| a | b |\n|-|-|\n\n</pre> text\n")
	f.Add("</pre><pre>| a | b |\n|-|-|\n| <h2>\n\n| a | b |\n|-|-|\n| \n</pre><head>\n\n")
	f.Add("<a href='a'><svg><a href='b'><svg></svg></a></svg></a>")
	f.Add("import A from './_a.md';\n\n<A a={1}>\n\n*b*\n\n</A>\n")
	f.Fuzz(func(t *testing.T, source string) { compileAny(t, source) })
}

func FuzzAdmonitions(f *testing.F) {
	seed(f, "admonitions")
	f.Fuzz(func(t *testing.T, source string) { compileAny(t, source) })
}

func FuzzComments(f *testing.F) {
	seed(f, "comments")
	for _, piece := range slices.Concat(hiddenAnywhere, hiddenInMDX, hiddenInMD) {
		f.Add(piece)
	}
	f.Fuzz(func(t *testing.T, source string) {
		compileAny(t, source)
		compileAny(t, "---\nmdx: {format: md}\n---\n"+source)
	})
}

func FuzzIdioms(f *testing.F) {
	seed(f, "idioms")
	f.Fuzz(func(t *testing.T, source string) { compileAny(t, source) })
}

func FuzzFenceMeta(f *testing.F) {
	f.Add(`title="a {1}" {1,3-5} showLineNumbers=2`, "a\n// highlight-next-line\nb")
	f.Add("npm2yarn", "npm i -D a && npx b -- c")
	f.Add("file=./a.js#L1-L2", "")
	f.Fuzz(func(t *testing.T, meta, code string) { compileAny(t, "~~~text "+meta+"\n"+code+"\n~~~\n") })
}

type emptyExtension struct{}

func (emptyExtension) Extend(goldmark.Markdown) {}

// With any extension, the parser stops at every word.
func FuzzWordsInOneStep(f *testing.F) {
	seed(f, "prose", "links")
	f.Add("One, two. See www.example.org, or a.b@example.org now\\ and then  \nthe end \n\n| a b c | d\te f |\n|-|-|\n")
	inOneStep, oneByOne := markdown.New(markdown.Options{}), markdown.New(markdown.Options{Extensions: []goldmark.Extender{emptyExtension{}}})
	f.Fuzz(func(t *testing.T, source string) {
		compileAny(t, source)
		in, all := markdown.Input{File: "page.md", Source: []byte(source), Files: site{}}, "copy refs summary toc sections"
		if got, want := describe(inOneStep.Compile(in), all), describe(oneByOne.Compile(in), all); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	})
}

var mixtures = flag.Int("mixtures", 1000, "how many random pages TestMixtures compiles")

// TestMixtures compiles seeded jumbles of syntax, which reach further than changed bytes soon do.
func TestMixtures(t *testing.T) {
	pieces := []string{
		"\n", "\n", "\n\n", "\n\n", " ", "  ", "    ", "\t", "word", "- ", "1. ", "> ", "## ", "---", "===", "*", "**", "`", "```", "\\",
		":::", "\n:::\n", "\n:::tip ", "::::note[", "[", "]", "](a.md)", "![", "[^n]", "\n[^n]: ", "| a | b |\n|-|-|\n| ", " | ", "https://example.org",
		"{", "}", "{/*", "*/}", "{'a'}", "{`a\n\nb`}", "{Math.PI}", "{toc}", "{props.children}", "{#id}", "<!--", "-->", "<!-- truncate -->",
		"<", ">", "/>", "<>", "</>", "<Badge\n a={1}", "<br>", "<col>", "<img src=a>", "\n```mdx-code-block\n", "\nexport const a = ",
		"<a href=\"b\" onClick={() => 1}>", "\v", "\f", "\u00a0",
	}
	for name := range strings.FieldsSeq(`A Admonition Badge CodeBlock Details Heading Link TabItem Tabs a b button caption dd
		details div form h2 head iframe li option p pre ruby rt select style summary svg table td textarea title tr ul`) {
		pieces = append(pieces, "<"+name+">", "</"+name+">")
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range *mixtures {
		source := []string{"import A from './_a.md';\n\n", "---\nmdx: {format: md}\n---\n"}[random.IntN(4)/3]
		// A few pieces at a time meet more often.
		few := make([]string, 12)
		for i := range few {
			few[i] = pieces[random.IntN(len(pieces))]
		}
		few = append(few, "\n", "\n\n")
		for range random.IntN(24) {
			source += few[random.IntN(len(few))]
		}
		t.Run("", func(t *testing.T) {
			t.Logf("%q", source)
			compileAny(t, source)
		})
	}
}
