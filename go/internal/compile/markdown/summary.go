package markdown

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/words"
	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/syntax"
)

// summarize finds the title, the excerpt and the length of a page. It returns the h1 that is its title, if any.
func (s *Summary) summarize(page *scope, isPost bool, values *evaluator) (title *ast.Heading) {
	file := page.file
	textOf := func(node ast.Node) string { return values.plainText(page, node) }
	heading := openingTitle(file.Root)
	// What plugins put above a title leaves it the title.
	if heading == nil && file.written != nil && openingTitle(file.written.Root) != nil {
		syntax.WalkBlocks(file.Root, func(block ast.Node) bool {
			heading = asTitle(block)
			return heading == nil
		})
	}
	if heading != nil {
		s.Title, title = collapseSpace(textOf(heading)), heading
	} else if isPost {
		title = repeatedTitle(file, textOf, values.files.compiler.options.Variables)
	}
	s.WrittenTitle = values.files.compiler.fill(writtenTitle(file.asWritten()))
	s.Excerpt = excerpt(file.Root, textOf)
	if isPost {
		s.Words = countWords(file.asWritten().Source[file.asWritten().FrontMatter.Body:])
	}
	return title
}

// openingTitle returns the h1 that opens a body, or nil.
func openingTitle(root ast.Node) *ast.Heading {
	first := root.FirstChild()
	for omitted, ok := first.(*syntax.Omitted); ok && omitted.OpensPage; omitted, ok = first.(*syntax.Omitted) {
		first = first.NextSibling()
	}
	return asTitle(first)
}

func asTitle(block ast.Node) *ast.Heading {
	if heading, ok := block.(*ast.Heading); ok && heading.Level == 1 {
		return heading
	}
	return nil
}

var (
	titleEnding = regexp.MustCompile(`(?:\{#*[\w-]+\}|#+)$`)
	codeSpan    = regexp.MustCompile("`([^`]*)`")
)

// writtenTitle returns the title that Docusaurus takes from a body. It does not parse the h1, so
// all markup stays but for backticks and an id. Here comments go too.
func writtenTitle(file *syntax.File) string {
	// A comment above the h1 keeps it from being the title, so each leaves a trace until the end.
	const trace = "\x00"
	body := file.Source
	if comments := file.Comments(); comments != nil {
		body = bytes.Clone(body)
		for _, comment := range comments {
			copy(body[comment.Start:], strings.Repeat(trace, comment.End-comment.Start))
		}
	}
	body = bytes.TrimSpace(body[file.FrontMatter.Body:])
	for len(body) > len("import") && bytes.HasPrefix(body, []byte("import")) && unicode.IsSpace(rune(body[len("import")])) {
		_, body, _ = bytes.Cut(body, []byte("\n\n"))
		body = bytes.TrimLeft(body, "\n")
	}
	first, rest, _ := bytes.Cut(bytes.TrimSpace(body), []byte("\n"))
	second, _, _ := bytes.Cut(rest, []byte("\n"))

	var title string
	switch {
	case bytes.HasPrefix(first, []byte("# ")), bytes.HasPrefix(first, []byte("#\t")):
		if title = string(bytes.TrimSpace(first[1:])); strings.HasSuffix(title, "}") || strings.HasSuffix(title, "#") {
			title = titleEnding.ReplaceAllString(title, "")
		}
	case len(second) > 0 && len(bytes.Trim(second, "=")) == 0:
		title = strings.TrimRight(string(bytes.TrimSpace(first)), "=")
	}
	if strings.Contains(title, "`") {
		title = codeSpan.ReplaceAllString(title, "$1")
	}
	return strings.TrimSpace(strings.ReplaceAll(title, trace, ""))
}

// repeatedTitle returns the first heading if it is an h1 that only repeats the front matter's title,
// as it often does below a post's banner.
func repeatedTitle(f *file, textOf func(ast.Node) string, variables syntax.Variables) *ast.Heading {
	for block := f.Root.FirstChild(); block != nil; block = block.NextSibling() {
		heading, ok := block.(*ast.Heading)
		if !ok {
			continue
		}
		if heading.Level == 1 {
			if title, _ := f.frontMatterValue()["title"].(string); strings.EqualFold(collapseSpace(variables.Fill(title)), collapseSpace(textOf(heading))) {
				return heading
			}
		}
		break
	}
	return nil
}

// excerpt returns the first line of prose.
func excerpt(root ast.Node, textOf func(ast.Node) string) (line string) {
	syntax.WalkBlocks(root, func(block ast.Node) bool {
		switch block := block.(type) {
		case *ast.Heading:
			if block.Level == 1 {
				return true
			}
		case *syntax.Flow:
			if tag, ok := block.FirstChild().(*syntax.Tag); ok && notProse[tag.Name] {
				return true
			}
		case *ast.Paragraph, *ast.TextBlock, *extast.TableCell:
		default:
			return true
		}
		line, _, _ = strings.Cut(strings.TrimSpace(textOf(block)), "\n")
		line = strings.TrimSpace(line)
		return line == ""
	})
	return line
}

var notProse = setOf(strings.Fields("CodeBlock Head h1 head pre style title"))

func collapseSpace(text string) string { return strings.Join(strings.Fields(text), " ") }

// countWords counts as Intl.Segmenter does for Docusaurus. That finds the words of scripts without
// spaces in a dictionary. Here each of their letters is a segment, and an average length stands in.
func countWords(text []byte) int {
	const chineseWordLength, thaiWordLength = 1.7, 4
	var count float64
	for segments := words.FromBytes(text); segments.Next(); {
		switch r, size := utf8.DecodeRune(segments.Value()); {
		case size > 1 && unicode.In(r, unicode.Han, unicode.Hiragana):
			count += 1 / chineseWordLength
		case size > 1 && unicode.In(r, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar):
			count += float64(utf8.RuneCount(segments.Value())) / thaiWordLength
		case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' && len(segments.Value()) > 1:
			count++
		}
	}
	return int(count + 0.5)
}
