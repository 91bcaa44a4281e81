package syntax

import (
	"regexp"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// statements parses imports and exports. A paragraph that merely starts with either word stays prose.
type statements struct{ blockDefaults }

func (p statements) Extend(m goldmark.Markdown) { addBlockParser(m, p, priorityOrdinary) }

func (statements) Trigger() []byte             { return []byte("ie") }
func (statements) CanInterruptParagraph() bool { return false }

var (
	statementStart  = regexp.MustCompile(`^(?:import|export)(?:[\s{*'"]|$)`)
	surelyStatement = regexp.MustCompile(`^(?:import\s.*\sfrom\s*['"]|import\s*\{|export\s+(?:const|let|function|default|class)\s)`)
)

func (statements) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, start := restOfLine(reader)
	if kind := parent.Kind(); kind != ast.KindDocument && kind != KindAdmonition || !statementStart.Match(line) {
		return nil, parser.NoChildren
	}
	file := fileOf(pc, reader)
	found, end := file.scanner(parent).Statements(start, len(file.Source))
	if found == nil {
		if surelyStatement.Match(line) {
			file.reportText(start, "this is not valid JavaScript", "Check its brackets and quotes, and put a blank line after it.")
		}
		return nil, parser.NoChildren
	}
	file.Statements = append(file.Statements, found...)
	if file.declared == nil {
		file.declared = map[string]bool{}
	}
	for _, statement := range found {
		for _, name := range statement.Declares {
			file.declared[name] = true
		}
		for _, binding := range statement.Imports {
			file.declared[binding.Local] = true
		}
	}
	node, state := omit(reader, end)
	node.OpensPage = found[0].Module != ""
	return node, state
}
