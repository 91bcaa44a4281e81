package syntax

import (
	"bytes"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// cutFence splits a line into its code fence, if it starts with one, and the rest.
func cutFence(line []byte) (fence, info []byte) {
	length := max(runOf(line, '`'), runOf(line, '~'))
	if length < 3 {
		return nil, line
	}
	return line[:length], bytes.TrimSpace(line[length:])
}

// mdxCodeBlocks drops the fences of an mdx-code-block, which only hide MDX from other tools.
type mdxCodeBlocks struct{ blockDefaults }

func (p mdxCodeBlocks) Extend(m goldmark.Markdown) { addBlockParser(m, p, priorityBeforeCode) }

func (mdxCodeBlocks) Trigger() []byte { return []byte("`") }

func (mdxCodeBlocks) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := restOfLine(reader)
	fence, info := cutFence(line)
	switch file := fileOf(pc, reader); {
	case fence != nil && string(info) == "mdx-code-block":
		file.mdxFence = fence
	case fence != nil && bytes.Equal(line, file.mdxFence):
		file.mdxFence = nil
	default:
		return nil, parser.NoChildren
	}
	return omit(reader, 0)
}

// looseFence is goldmark's fenced code parser, except that, as in MDX 3, a closing fence may be
// indented by any amount. One that pairs with a fence shown in the code is still code.
type looseFence struct{ parser.BlockParser }

func (p looseFence) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := restOfLine(reader)
	node, state := p.BlockParser.Open(parent, reader, pc)
	if node != nil {
		fileOf(pc, reader).codeFence, _ = cutFence(line)
	}
	return node, state
}

func (p looseFence) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	line, _ := restOfLine(reader)
	if fence, info := cutFence(line); fence != nil {
		switch file := fileOf(pc, reader); {
		case file.codeFence == nil || !bytes.HasPrefix(fence, file.codeFence):
		case len(info) > 0:
			file.codeFence = nil
		default:
			reader.AdvanceToEOL()
			return parser.Close
		}
	}
	return p.BlockParser.Continue(node, reader, pc)
}
