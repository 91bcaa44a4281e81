package syntax

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/octavo-docs/octavo/go/internal/compile/markdown/jsx"
)

// Span is a stretch of a file, from Start up to End.
type Span = jsx.Span

// hide records source that the page does not show.
func (f *File) hide(spans ...Span) { f.Hidden = append(f.Hidden, spans...) }

// lineEnd returns the offset of the line break that ends the line of an offset, or the end of the file.
func (f *File) lineEnd(offset int) int {
	if i := bytes.IndexByte(f.Source[offset:], '\n'); i >= 0 {
		return offset + i
	}
	return len(f.Source)
}

// hideUnusedDefinitions hides each link definition that no link uses, such as [//]: # (a note).
func (f *File) hideUnusedDefinitions(pc parser.Context) {
	if len(pc.References()) == 0 {
		return
	}
	var definitions []*ast.LinkReferenceDefinition
	used := map[string]bool{}
	use := func(reference *ast.ReferenceLink) {
		if reference != nil {
			used[util.ToLinkReference(reference.Value)] = true
		}
	}
	_ = ast.Walk(f.Root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch node := node.(type) {
		case *ast.LinkReferenceDefinition:
			if entering {
				definitions = append(definitions, node)
			}
		case *ast.Link:
			use(node.Reference)
		case *ast.Image:
			use(node.Reference)
		}
		return ast.WalkContinue, nil
	})
	// Of several with one label, the first counts.
	slices.SortFunc(definitions, func(a, b *ast.LinkReferenceDefinition) int { return a.Pos() - b.Pos() })
	for _, definition := range definitions {
		if label := util.ToLinkReference(definition.Label); used[label] {
			delete(used, label)
		} else {
			f.hide(Span{Start: definition.Pos(), End: definition.Lines().At(definition.Lines().Len() - 1).Stop})
		}
	}
}

// unreadText hides what goldmark passes over: a comment after the language of a code block, and the
// cells of a row that its table has no column for.
type unreadText struct{}

func (p unreadText) Extend(m goldmark.Markdown) { addTransformer(m, p, priorityFirst) }

func (unreadText) Transform(root *ast.Document, reader text.Reader, pc parser.Context) {
	file := fileOf(pc, reader)
	WalkBlocks(root, func(block ast.Node) bool {
		switch block := block.(type) {
		case *ast.FencedCodeBlock:
			file.hideCommentInInfo(block.Info)
		case *extast.TableRow:
			file.hideExtraCells(block)
		}
		return true
	})
}

var commentInInfo = regexp.MustCompile(`[ \t]*(?:<!--.*-->|\{/\*.*\*/\})$`)

func (f *File) hideCommentInInfo(info *ast.Text) {
	if info == nil || !bytes.ContainsAny(info.Value(f.Source), "!*") {
		return
	}
	if found := commentInInfo.FindIndex(info.Value(f.Source)); found != nil {
		f.hide(Span{Start: info.Segment.Start + found[0], End: info.Segment.Stop})
		info.Segment.Stop = info.Segment.Start + found[0]
	}
}

func (f *File) hideExtraCells(row *extast.TableRow) {
	last := row.LastChild()
	if last == nil || last.Lines().Len() == 0 {
		return
	}
	end := last.Lines().At(0).Stop
	lineEnd := f.lineEnd(end)
	if _, extra, _ := bytes.Cut(f.Source[end:lineEnd], []byte("|")); len(bytes.Trim(extra, "| \t")) > 0 {
		span := Span{Start: lineEnd - len(extra), End: lineEnd}
		f.hide(span)
		f.hideCommentsIn(span, row)
	}
}
