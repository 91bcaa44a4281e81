package syntax

import (
	"fmt"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// MaxNesting bounds how deeply blocks nest. A list and its item count as two.
const MaxNesting = 100

// nestingLimit refuses a page before goldmark, which revisits every open block on every line, gets slow.
type nestingLimit struct{ blockDefaults }

func (p nestingLimit) Extend(m goldmark.Markdown) { addBlockParser(m, p, priorityFirst) }

func (nestingLimit) Trigger() []byte { return []byte(">-+*0123456789:[") }

func (nestingLimit) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if len(pc.OpenedBlocks()) > MaxNesting {
		_, line := reader.Position()
		panic(LimitError{
			At:      fileOf(pc, reader).At(line.Start),
			Message: fmt.Sprintf("lists, quotes and admonitions are nested more than %d deep", MaxNesting),
			Hint:    "Look above this line for blocks that are never closed.",
		})
	}
	return nil, parser.NoChildren
}
