package syntax

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark"
	meta "github.com/yuin/goldmark-meta"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// FrontMatter tells where a file's front matter is. It is all zeros if there is none.
type FrontMatter struct {
	// Start and End bound the YAML, and Body is where the rest of the file starts.
	Start, End, Body int
	// Unclosed is set when there is no second fence. The YAML then ends at the first blank line.
	Unclosed bool
}

var (
	yamlKey      = regexp.MustCompile(`^\s*(?:#.*\n\s*)*["']?[\w.-]+["']?[ \t]*:(?:\s|$)`)
	openingFence = regexp.MustCompile(`^---[\s\p{Zs}]*(?:ya?ml|json)?\s*$`)
	// As in Docusaurus, whatever follows the closing fence on its line starts the body.
	closingFence = regexp.MustCompile(`^-{3,}[\s\p{Zs}]*`)
)

// FindFrontMatter finds the front matter of a file. Blank lines may precede it, and only a fence
// that is not indented ends it.
func FindFrontMatter(source []byte) FrontMatter {
	opener := len(source) - len(bytes.TrimLeft(source, " \t\n"))
	line, _, _ := bytes.Cut(source[opener:], []byte("\n"))
	start := opener + len(line) + 1
	if !openingFence.Match(line) || start > len(source) || opener > 0 && !yamlKey.Match(source[start:]) {
		return FrontMatter{}
	}
	end := start
	for line := range bytes.Lines(source[start:]) {
		if fence := closingFence.Find(line); fence != nil {
			return FrontMatter{Start: start, End: end, Body: end + len(fence)}
		}
		end += len(line)
	}
	if source[min(start, len(source)-1)] == '\n' || !yamlKey.Match(source[start:]) {
		return FrontMatter{}
	}
	if blank := bytes.Index(source[start:], []byte("\n\n")); blank >= 0 {
		end = start + blank + 1
	}
	return FrontMatter{Start: start, End: end, Body: end, Unclosed: true}
}

// frontMatter keeps the front matter out of the body, and has goldmark-meta decode it for meta.Get.
// Left to find the block by itself, goldmark-meta misjudges both ends, and shows YAML that is bad.
type frontMatter struct {
	blockDefaults
	// decode is false when there is no extension that could ask.
	decode bool
}

func (p frontMatter) Extend(m goldmark.Markdown) { addBlockParser(m, p, priorityFirst) }

func (frontMatter) Trigger() []byte             { return []byte("-") }
func (frontMatter) CanAcceptIndentedLine() bool { return true }

func (p frontMatter) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if parent.HasChildren() || parent.Kind() != ast.KindDocument {
		return nil, parser.NoChildren
	}
	found := fileOf(pc, reader).FrontMatter
	if found.Body == 0 {
		return nil, parser.NoChildren
	}
	if p.decode {
		block := ast.NewTextBlock()
		block.Lines().Append(text.NewSegment(found.Start, found.End))
		scratch := ast.NewDocument()
		scratch.AppendChild(scratch, block)
		meta.NewParser().Close(block, reader, pc)
	}
	node, state := omit(reader, found.Body)
	node.OpensPage = true
	return node, state
}

func (p frontMatter) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	end := node.(*Omitted).End
	if _, line := reader.Position(); line.Start < end && end < line.Stop {
		reader.Advance(end - line.Start)
	}
	return p.blockDefaults.Continue(node, reader, pc)
}
