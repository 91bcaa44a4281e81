package markdown_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown"
)

// typicalSection has no language on its fence, which leaves the highlighter out of the figures.
func typicalSection(n int) string {
	prose := strings.Repeat("The tide turns twice a day, and the harbour office posts the times. ", 3)
	return fmt.Sprintf("## Section %[1]d\n\n%[2]s`depth%[1]d` **at noon** [the chart](../charts/%[1]d.md) %[2]s\n\n"+
		"- %[2]s\n- %[2]s\n\n| Option | Meaning |\n| --- | --- |\n| `a` | the first |\n| `b` | the second |\n\n"+
		"```\nconst depth = sound('north', { line: %[1]d });\nreturn depth;\n```\n\n", n, prose)
}

func repeat(n int, part func(int) string) []byte {
	var out bytes.Buffer
	for i := range n {
		out.WriteString(part(i))
	}
	return out.Bytes()
}

// BenchmarkPage compares an ordinary page with goldmark alone.
func BenchmarkPage(b *testing.B) {
	source := append([]byte("---\ntitle: Tides\n---\n\n"), repeat(5, typicalSection)...)
	compiler, input := markdown.New(markdown.Options{}), markdown.Input{File: "page.md", Source: source, Files: site{}}
	b.Run("goldmark", func(b *testing.B) {
		alone := goldmark.New(goldmark.WithExtensions(extension.GFM))
		for b.Loop() {
			if err := alone.Convert(source, new(bytes.Buffer)); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("compile", func(b *testing.B) {
		for b.Loop() {
			compiler.Compile(input)
		}
	})
	b.Run("body", func(b *testing.B) {
		doc := compiler.Compile(input)
		links := linksOf(doc)
		for b.Loop() {
			doc.Body(links)
		}
	})
}

// BenchmarkGrowth compiles large and awkward pages, and a tenth of each. Each should take about
// ten times as long as its tenth.
func BenchmarkGrowth(b *testing.B) {
	same := func(text string) func(int) string { return func(int) string { return text } }
	for _, shape := range []struct {
		name  string
		count int
		part  func(int) string
	}{
		{"5MB", 5000, typicalSection},
		{"headings", 10_000, same("## Same\n\n")},
		{"links", 10_000, same("[a](b.md)\n")},
		{"links-on-one-line", 10_000, same("[é](b.md) ")},
		{"long-line", 200_000, same("a word ")},
		{"long-code-line", 200_000, func(i int) string { return "    x;"[min(i, 1)*4:] }},
		{"components", 10_000, same("<Tabs><TabItem value=\"a\">\n\ntext {1 + 1}\n\n</TabItem></Tabs>\n\n")},
		{"scripts", 10_000, same("{Math.max(1, 2)}\n\n")},
		{"unclosed-angles", 50_000, same("<a b ")},
		{"unclosed-angle-lines", 50_000, same("<a b=\"\n\n")},
		{"unclosed-braces", 50_000, same("{[")},
		{"unclosed-brace-lines", 50_000, same("{(\n\n")},
		{"comments-across-blocks", 50_000, same("- <!--\na\n-->\n")},
		{"unclosed-exports", 50_000, same("export const a = [\n\n")},
		{"unclosed-admonitions", 50_000, same("- :::note\n")},
		{"colons", 50_000, same(":::\n")},
		{"heading-of-braces", 50_000, func(i int) string { return "# {#a "[min(i, 1)*2:] }},
		{"pre", 10_000, same("<pre>\n\n```\n```\n\n</pre>\n\n")},
	} {
		for _, count := range []int{shape.count / 10, shape.count} {
			b.Run(fmt.Sprintf("%s/%d", shape.name, count), func(b *testing.B) {
				compiler := markdown.New(markdown.Options{})
				input := markdown.Input{File: "page.mdx", Source: repeat(count, shape.part), Files: site{}}
				for b.Loop() {
					if diagnostics := compiler.Compile(input).Diagnostics; diagnostics.HasErrors() {
						b.Fatal(diagnostics[len(diagnostics)-1])
					}
				}
			})
		}
	}
}
