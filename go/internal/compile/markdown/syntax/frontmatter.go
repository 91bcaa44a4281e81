package syntax

import (
	"github.com/yuin/goldmark"
	meta "github.com/yuin/goldmark-meta"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// frontMatter keeps the front matter out of the body, and has goldmark-meta decode it for meta.Get.
// Given the file itself, goldmark-meta would misjudge both ends of the block, and read it as YAML 1.1,
// in which "no" is false.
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
	file := fileOf(pc, reader)
	found := file.FrontMatter
	if found.Body == 0 {
		return nil, parser.NoChildren
	}
	if p.decode {
		canonical := found.Canonical(file.Name, file.Source)
		block := ast.NewTextBlock()
		block.Lines().Append(text.NewSegment(0, len(canonical)))
		scratch := ast.NewDocument()
		scratch.AppendChild(scratch, block)
		meta.NewParser().Close(block, text.NewReader(canonical), pc)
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
